#pragma once

#include <stdexcept>
#include <string>

namespace refract {

/// No fault of the program's. The message is written for the person who can put it right.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Something a person supplied is wrong.
struct InputError : Failure {
    using Failure::Failure;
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
