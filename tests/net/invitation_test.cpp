#include "gomoku/net/invitation.hpp"

#include <set>

#include <gtest/gtest.h>

#include "gomoku/net/codes.hpp"
#include "gomoku/net/friends.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/files.hpp"

namespace gomoku::net {
namespace {

constexpr std::uint32_t kAtHome = 0xC0A80105;  // 192.168.1.5

TEST(Addresses, AreReadAsPeopleTypeThem) {
    for (const auto& [typed, url] : std::vector<std::pair<const char*, const char*>>{
             {" Club.Example ", "https://club.example/"},
             {"club.example:9000", "http://club.example:9000/"},
             {"wss://club.example/go/play", "https://club.example/go/"},
             {"HTTP://club.example/go/index.html?x#y", "http://club.example/go/"},
             {"localhost", "http://localhost:8555/"},
             {"192.168.1.20", "http://192.168.1.20:8555/"},
             {"１９２.１６８.１.２０：８０", "http://192.168.1.20/"},
             {"[::1]:7", "http://[::1]:7/"}})
        EXPECT_EQ(Address::from(typed).url(), url);
    for (const char* typed :
         {"", "ftp://a", "a b", "a:0", "a:70000", "a:b", "user@a", "a/b\r\nX: y", "http://"})
        EXPECT_THROW(Address::from(typed), Error) << typed;
}

TEST(Invitations, ComeBackFromTheirLinksAndCodes) {
    const Invitation room{Address::from("192.168.7.200:8557"), "K7M2Q0"};
    for (const std::string& typed :
         {room.link(), room.link("https://pages.example/go/"), "Come (" + room.link() + "). Now!",
          room.local_code(), std::string("k7m-2qo")})
        EXPECT_EQ(Invitation::from(typed, "192.168.7.200:8557", kAtHome), room) << typed;
    EXPECT_EQ(Invitation::from(room.local_code(), "", kAtHome), room);
    EXPECT_THROW(Invitation::from(room.local_code(), "", std::nullopt), Error);
    for (const char* typed :
         {"", "K7M2Q", "K7M2QU", "http://a/#join=K7M", "http://a/&server=b#join=K7M2QX", "#join=K7M2QX"})
        EXPECT_THROW(Invitation::from(typed, "a", kAtHome), Error) << typed;
}

TEST(Invitations, AreNeverHostedAtAPublicAddress) {
    EXPECT_EQ(local_address(std::vector<std::uint32_t>{0x7F000001, 0xAC110001, 0xCB007105, kAtHome}),
              kAtHome);
    EXPECT_EQ(local_address(std::vector<std::uint32_t>{0x7F000001, 0xCB007105, 0xAC200001}), std::nullopt);
}

TEST(Codes, DoNotRepeat) {
    std::set<std::string> tokens;
    for (int count = 0; count < 100; ++count) {
        EXPECT_TRUE(is_code(new_code()));
        tokens.insert(random_hexadecimal(kTokenLength));
    }
    EXPECT_EQ(tokens.size(), 100U);
}

TEST(StoredFormats, Version1FriendsOpenWholeAndATicketIsForOneServer) {
    const TempFolder home;
    const auto file = home.write("friends.json", os::read_file(GOMOKU_SAMPLES "/friends-1.json"));
    storage::Problems problems;
    storage::Stored<Friends>(file, problems).change([](Friends&) {});
    const storage::Stored<Friends> friends(file, problems);
    EXPECT_EQ(problems, storage::Problems());
    EXPECT_EQ(friends->name, "Mei");
    EXPECT_EQ(friends->terms, (Options{.rule = Rule::Standard, .opening = Opening::Swap2, .time = {5, 3}}));
    const Ticket* ticket = friends->ticket_to({Address::from("192.168.1.20"), "K7M2QX"});
    ASSERT_NE(ticket, nullptr);
    EXPECT_EQ(ticket->token, std::string(kTokenLength, 'a'));
    EXPECT_TRUE(ticket->is_hosted);
    EXPECT_EQ(friends->ticket_to({Address::from("192.168.1.21"), "K7M2QX"}), nullptr);
}

}  // namespace
}  // namespace gomoku::net
