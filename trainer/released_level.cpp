// A level of release 2.0.0 behind as much of the Gomocup protocol as `gomoku-lab match` uses. It is compiled
// against that release's source. `INFO level N` chooses the level.
#include <iostream>
#include <random>
#include <sstream>

#include "gomoku/play/levels.hpp"

using namespace gomoku;

int main() {
    int size = kClassicSize;
    Rule rule = Rule::Freestyle;
    Game game;
    std::optional<play::LevelBot> bot;
    for (std::string line; std::getline(std::cin, line) && line != "END";) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "START" || word == "RESTART") {
            words >> size;
            std::cout << "OK" << std::endl;
        } else if (int number = 0; word == "INFO" && words >> word >> number) {
            if (word == "rule") rule = rule_numbered(number);
            if (word == "level") bot.emplace(play::level(number), std::random_device()());
        } else if (word == "BOARD") {
            game = Game(rule, Board(size));
        }
        Point point;
        char comma = 0;
        if (std::istringstream(word == "TURN" ? line.substr(word.size()) : line) >> point.column >> comma >>
            point.row)
            game.play(point);
        if (word == "TURN" || word == "DONE") {
            point = bot.value().choose(game, {}, {}).value();
            game.play(point);
            std::cout << point.column << ',' << point.row << std::endl;
        }
    }
}
