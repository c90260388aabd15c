#pragma once

#include "sdl/shared_library.hpp"
#include "speech/voice.hpp"

#include <atk/atk.h>

#include <atomic>
#include <memory>
#include <vector>

/// Finds a function of ATK (the Accessibility Toolkit), of its bridge to the screen reader, or of GLib. The
/// bridge's library is loaded at run time, and brings the other two with it.
#define REFRACT_ATK(function) REFRACT_FIND(SharedLibrary::required(atk_bridge_library), function)

namespace refract::app {

inline constexpr const char* atk_bridge_library = "libatk-bridge-2.0.so.0";

/// Presents the window to a screen reader on Linux, as a tree of ATK's objects: the application holds a
/// frame, the frame a panel for the present screen, and the panel its controls. A screen reader names a panel
/// when the focus enters it, so the panel's name is the screen's text. `Speech::news` becomes the description
/// of the focused control, which a reader speaks when it changes. ATK's own announcements would be simpler,
/// but Debian 12's Orca does not hear them.
///
/// Only one may exist in a process, and only one thread may use it.
class AtkTree {
public:
    /// `has_listener` is kept true while some screen reader follows the events, and must outlive the tree.
    explicit AtkTree(std::atomic<bool>& has_listener);
    ~AtkTree();
    AtkTree(const AtkTree&) = delete;
    AtkTree& operator=(const AtkTree&) = delete;

    /// Brings the tree up to date with `speech`. The screen reader then speaks what has changed.
    void show(const Speech& speech);

private:
    class Node;

    void show_controls(const Speech& speech);
    void show_focus(const Speech& speech);

    std::atomic<bool>& has_listener_;
    std::unique_ptr<Node> application_;
    Node* frame_;
    Node* panel_ = nullptr;
    std::string focused_;
};

} // namespace refract::app
