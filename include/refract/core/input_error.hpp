#pragma once

#include <stdexcept>
#include <string>

namespace refract {

/// Something a person supplied is wrong. The message is written for that person.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs `work`, and puts `place` in front of any `InputError` it throws.
template <class Work>
decltype(auto) at_place(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.what());
    }
}

} // namespace refract
