#pragma once

#include "refract/core/phrase.hpp"

#include <memory>

/// Exceptions whose message is shown to the user, and helpers for composing such messages.
namespace refract {

/// An error that is not a bug, such as bad input or an unreadable file. The message is written for the person
/// who can put it right.
class Failure : public std::runtime_error {
public:
    explicit Failure(const Phrase& message)
        : std::runtime_error(message.english()), message_(std::make_shared<const Phrase>(message)) {}

    /// Returns the translatable message. `what()` returns the same message in English.
    [[nodiscard]] const Phrase& message() const { return *message_; }

private:
    /// The message is shared, because copying an exception must not throw.
    std::shared_ptr<const Phrase> message_;
};

/// Thrown when something that a person supplied, such as a level file or a move, is invalid.
struct InputError : Failure {
    using Failure::Failure;
};

/// Returns the message prefixed with where the problem is, as in "line 3: ...".
[[nodiscard]] inline Phrase with_location(const Phrase& place, const Phrase& message) {
    // TRANSLATORS: Goes before a fault, to say where it is: a file, a line, a key or a cell. There may be
    // several.
    return tr("{place}: {message}", place, message);
}

/// Returns the message as a sentence of its own, with a capital letter and a full stop.
[[nodiscard]] inline Phrase as_sentence(const Phrase& message) {
    // TRANSLATORS: Ends a message that has no full stop of its own.
    return tr("{message}.", capitalized(message));
}

/// Calls `work` and returns its result. If it throws `InputError`, rethrows that with `place` before the
/// message.
template <class Work>
decltype(auto) at_location(const Phrase& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(with_location(place, error.message()));
    }
}

} // namespace refract
