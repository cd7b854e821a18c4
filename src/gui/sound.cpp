#include "gomoku/gui/sound.hpp"

#include <cmath>
#include <numbers>

#include "gomoku/base/random.hpp"

namespace gomoku::gui {

namespace {

constexpr int kRate = 44'100;

double fading_tone(double time, double pitch, double decay) {
    return time < 0 ? 0 : std::sin(2 * std::numbers::pi * pitch * time) * std::exp(-time * decay);
}

/// A brief burst of noise for the stone, and two fading tones for the wood.
std::vector<float> click_samples() {
    Random random(1);
    std::vector<float> samples;
    for (int index = 0; index < kRate / 10; ++index) {
        const double time = static_cast<double>(index) / kRate;
        const double noise = (2 * random.fraction() - 1) * std::exp(-time * 900);
        samples.push_back(static_cast<float>(0.12 * noise + 0.14 * fading_tone(time, 1150, 170) +
                                             0.16 * fading_tone(time, 410, 75)));
    }
    return samples;
}

}  // namespace

void Sound::click() {
    play(click_samples());
}

void Sound::chime() {
    std::vector<float> samples = click_samples();
    samples.resize(kRate);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / kRate;
        samples[index] +=
            static_cast<float>(0.08 * (fading_tone(time - 0.12, 523, 8) + fading_tone(time - 0.24, 659, 8) +
                                       fading_tone(time - 0.36, 784, 8)));
    }
    play(samples);
}

void Sound::play(const std::vector<float>& samples) {
    // Opened late, so that the first frame does not wait for it.
    if (!is_open() && !is_absent_ &&
        (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)) {
        SDL_AudioSpec wanted{};
        wanted.freq = kRate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 1;
        wanted.samples = 1024;
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    // Looking for a device that was never there is slow, but one that was may only be busy.
    if (is_open()) has_worked_ = true;
    is_absent_ = !has_worked_;
    if (!is_open()) return;
    SDL_ClearQueuedAudio(device_);
    SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    SDL_PauseAudioDevice(device_, 0);
    open_for_ = std::chrono::seconds(30);  // Longer than most moves take, since opening it delays a frame.
}

void Sound::update(std::chrono::milliseconds elapsed, bool can_reopen) {
    if (open_for_.count() <= 0) return;
    open_for_ -= elapsed;
    if (open_for_.count() <= 0) can_reopen ? close() : SDL_PauseAudioDevice(device_, 1);
}

void Sound::close() {
    if (is_open()) SDL_CloseAudioDevice(device_);
    device_ = 0;
}

}  // namespace gomoku::gui
