#pragma once

#include "refract/core/phrase.hpp"

#include <memory>

namespace refract {

/// No fault of the program's. The message is written for the person who can put it right.
class Failure : public std::runtime_error {
public:
    explicit Failure(const Phrase& message)
        : std::runtime_error(message.english()), message_(std::make_shared<const Phrase>(message)) {}

    /// `what` is its English.
    [[nodiscard]] const Phrase& message() const { return *message_; }

private:
    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const Phrase> message_;
};

/// Something a person supplied is wrong.
struct InputError : Failure {
    using Failure::Failure;
};

[[nodiscard]] inline Phrase placed(const Phrase& place, const Phrase& message) {
    // TRANSLATORS: Goes before a fault, to say where it is: a file, a line, a key or a cell. There may be
    // several.
    return tr("{place}: {message}", place, message);
}

/// A message on its own.
[[nodiscard]] inline Phrase as_sentence(const Phrase& message) {
    // TRANSLATORS: Ends a message that has no full stop of its own.
    return tr("{message}.", capitalized(message));
}

/// Runs `work`, and puts `place` in front of any `InputError` it throws.
template <class Work>
decltype(auto) at_place(const Phrase& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(placed(place, error.message()));
    }
}

} // namespace refract
