#pragma once

#include <cstdint>

namespace refract {

/// The kinds of device, each of which is enough to play the whole game.
enum class Device : std::uint8_t { Mouse, Keyboard, Touch, Controller };

/// True for a device that points at a cell, and false for one that steers a cursor.
constexpr bool is_pointing(Device device) {
    return device == Device::Mouse || device == Device::Touch;
}

} // namespace refract
