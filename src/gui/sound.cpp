#include "gomoku/gui/sound.hpp"

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "gomoku/rules/random.hpp"

namespace gomoku::gui {

namespace {

constexpr int kRate = 44'100;

/// A brief burst of noise for the stone, and two fading tones for the wood.
std::vector<float> click_samples() {
    Random random(1);
    std::vector<float> samples;
    for (int index = 0; index < kRate / 10; ++index) {
        const double time = static_cast<double>(index) / kRate;
        const auto tone = [time](double pitch, double decay) {
            return std::sin(2 * std::numbers::pi * pitch * time) * std::exp(-time * decay);
        };
        const double noise = (2 * random.fraction() - 1) * std::exp(-time * 900);
        samples.push_back(static_cast<float>(0.12 * noise + 0.14 * tone(1150, 170) + 0.16 * tone(410, 75)));
    }
    return samples;
}

}  // namespace

Sound::~Sound() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Sound::click() {
    // Opened late, so that the first frame does not wait for it.
    const bool is_first = !tried_;
    tried_ = true;
    if (is_first && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        SDL_AudioSpec wanted{};
        wanted.freq = kRate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 1;
        wanted.samples = 1024;
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    if (device_ == 0) return;
    const std::vector<float> samples = click_samples();
    SDL_ClearQueuedAudio(device_);
    SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    SDL_PauseAudioDevice(device_, 0);
}

}  // namespace gomoku::gui
