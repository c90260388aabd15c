#include "speech/atk_tree_linux.hpp"

#include <algorithm>
#include <set>

namespace refract::app {
namespace {

/// ATK's callbacks take no argument of ours, so they find the tree and its nodes by this key.
constexpr const char* owner_key = "refract";

AtkRole atk_role_of(ControlRole role) {
    switch (role) {
    case ControlRole::Switch: return ATK_ROLE_CHECK_BOX;
    case ControlRole::Slider: return ATK_ROLE_SLIDER;
    case ControlRole::Option: return ATK_ROLE_RADIO_BUTTON;
    case ControlRole::ListItem: return ATK_ROLE_LIST_ITEM;
    case ControlRole::ScrollBar: return ATK_ROLE_SCROLL_BAR;
    case ControlRole::Board: return ATK_ROLE_CANVAS;
    // A text field here opens a dialog to type in, so to a reader it is a button.
    case ControlRole::TextField:
    case ControlRole::Button: break;
    }
    return ATK_ROLE_PUSH_BUTTON;
}

GQuark owner_quark() {
    return REFRACT_ATK(g_quark_from_static_string)(owner_key);
}

} // namespace

/// Owns one of ATK's objects, and those below it.
class AtkTree::Node {
public:
    Node(AtkRole role, const std::string& name, std::string control_id = "")
        : id(std::move(control_id)), set_data_(REFRACT_ATK(g_object_set_data)),
          release_(REFRACT_ATK(g_object_unref)),
          object_(static_cast<AtkObject*>(REFRACT_ATK(g_object_new)(type(), nullptr))) {
        set_data_(&object_->parent, owner_key, this);
        REFRACT_ATK(atk_object_set_role)(object_, role);
        set_name(name);
    }

    ~Node() {
        // The bridge may hold on to the object, which then has no children and counts as dead.
        set_data_(&object_->parent, owner_key, nullptr);
        release_(object_);
    }
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    const std::string id;

    [[nodiscard]] AtkObject* object() const { return object_; }
    [[nodiscard]] const std::vector<std::unique_ptr<Node>>& children() const { return children_; }

    [[nodiscard]] Node* find(const std::string& control_id) const {
        const auto found = std::ranges::find(children_, control_id, &Node::id);
        return found != children_.end() ? found->get() : nullptr;
    }

    Node& add(std::unique_ptr<Node> child) {
        Node& added = *children_.emplace_back(std::move(child));
        REFRACT_ATK(atk_object_set_parent)(added.object_, object_);
        REFRACT_ATK(g_signal_emit_by_name)
        (object_, "children-changed::add", static_cast<guint>(children_.size() - 1), added.object_);
        return added;
    }

    void remove(std::size_t index) {
        const std::unique_ptr<Node> child = std::move(children_.at(index));
        children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(index));
        REFRACT_ATK(g_signal_emit_by_name)
        (object_, "children-changed::remove", static_cast<guint>(index), child->object_);
    }

    void set_name(const std::string& name) {
        if (std::exchange(name_, name) != name) {
            REFRACT_ATK(atk_object_set_name)(object_, name.c_str());
        }
    }

    /// A reader ignores a description that has not changed, so one that is repeated gains a space.
    void describe(std::string text) {
        description_ = text == description_ && !text.empty() ? text + ' ' : std::move(text);
        REFRACT_ATK(atk_object_set_description)(object_, description_.c_str());
    }

    void set(AtkStateType state, bool holds) {
        if (holds ? states_.insert(state).second : states_.erase(state) > 0) {
            REFRACT_ATK(atk_object_notify_state_change)(object_, state, holds ? TRUE : FALSE);
        }
    }

private:
    /// Returns null if the object has outlived its node.
    static const Node* of(AtkObject* object) {
        return object != nullptr
                   ? static_cast<const Node*>(REFRACT_ATK(g_object_get_data)(&object->parent, owner_key))
                   : nullptr;
    }

    static gint count_children(AtkObject* object) {
        return of(object) != nullptr ? static_cast<gint>(of(object)->children_.size()) : 0;
    }

    static AtkObject* child_at(AtkObject* object, gint index) {
        if (index < 0 || index >= count_children(object)) {
            return nullptr;
        }
        AtkObject* const child = of(object)->children_[static_cast<std::size_t>(index)]->object_;
        return static_cast<AtkObject*>(REFRACT_ATK(g_object_ref)(child));
    }

    static gint index_in_parent(AtkObject* object) {
        const Node* const parent = of(object->accessible_parent);
        for (std::size_t index = 0; parent != nullptr && index < parent->children_.size(); ++index) {
            if (parent->children_[index]->object_ == object) {
                return static_cast<gint>(index);
            }
        }
        return -1;
    }

    static AtkStateSet* states_of(AtkObject* object) {
        AtkStateSet* const states = REFRACT_ATK(atk_state_set_new)();
        for (const AtkStateType state :
             of(object) != nullptr ? of(object)->states_ : std::set{ATK_STATE_DEFUNCT}) {
            REFRACT_ATK(atk_state_set_add_state)(states, state);
        }
        return states;
    }

    static GType type() {
        const auto set_up = [](gpointer functions, gpointer /*data*/) {
            auto& table = *static_cast<AtkObjectClass*>(functions);
            table.get_n_children = count_children;
            table.ref_child = child_at;
            table.get_index_in_parent = index_in_parent;
            table.ref_state_set = states_of;
        };
        static const GType registered = REFRACT_ATK(g_type_register_static_simple)(
            REFRACT_ATK(atk_object_get_type)(), "RefractAccessible", sizeof(AtkObjectClass), set_up,
            sizeof(AtkObject), nullptr, GTypeFlags{});
        return registered;
    }

    /// The destructor's two functions are found beforehand, since finding one can throw.
    decltype(&g_object_set_data) set_data_;
    decltype(&g_object_unref) release_;
    AtkObject* object_;
    std::string name_;
    std::string description_;
    std::set<AtkStateType> states_{ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_VISIBLE,
                                   ATK_STATE_SHOWING};
    std::vector<std::unique_ptr<Node>> children_;
};

AtkTree::AtkTree(std::atomic<bool>& has_listener)
    : has_listener_(has_listener), application_(std::make_unique<Node>(ATK_ROLE_APPLICATION, "Refract")),
      frame_(&application_->add(std::make_unique<Node>(ATK_ROLE_FRAME, "Refract"))) {
    static constexpr auto tree = [] {
        return static_cast<AtkTree*>(
            REFRACT_ATK(g_type_get_qdata)(REFRACT_ATK(atk_util_get_type)(), owner_quark()));
    };
    const GType toolkit = REFRACT_ATK(atk_util_get_type)();
    REFRACT_ATK(g_type_set_qdata)(toolkit, owner_quark(), this);
    auto& table = *static_cast<AtkUtilClass*>(REFRACT_ATK(g_type_class_ref)(toolkit));
    table.get_root = [] { return tree()->application_->object(); };
    table.get_toolkit_name = [] { return "Refract"; };
    table.get_toolkit_version = [] { return "1"; };
    // The bridge asks for the keys exactly while it has a reader to send events to.
    table.add_key_event_listener = [](AtkKeySnoopFunc /*listener*/, gpointer /*data*/) {
        tree()->has_listener_ = true;
        return guint{1};
    };
    table.remove_key_event_listener = [](guint /*id*/) { tree()->has_listener_ = false; };
}

AtkTree::~AtkTree() = default;

void AtkTree::show(const Speech& speech) {
    frame_->set(ATK_STATE_ACTIVE, speech.is_window_active);
    if (!speech.is_window_active) {
        return;
    }
    if (!speech.new_screen.empty() || panel_ == nullptr) {
        focused_.clear();
        panel_ = &frame_->add(std::make_unique<Node>(ATK_ROLE_PANEL, speech.new_screen));
    }
    show_controls(speech);
    show_focus(speech);
    // What is gone goes only once the focus has left it, or a reader would look for the focus by itself.
    for (std::size_t index = panel_->children().size(); index > 0; --index) {
        if (std::ranges::count(speech.controls, panel_->children()[index - 1]->id, &SpokenControl::id) == 0) {
            panel_->remove(index - 1);
        }
    }
    if (frame_->children().size() > 1) {
        frame_->remove(0);
    }
}

void AtkTree::show_controls(const Speech& speech) {
    for (const SpokenControl& control : speech.controls) {
        const bool has_check = control.role == ControlRole::Switch || control.role == ControlRole::Option;
        Node* node = panel_->find(control.id);
        if (node == nullptr) {
            node = &panel_->add(std::make_unique<Node>(atk_role_of(control.role), control.name, control.id));
            node->set(ATK_STATE_FOCUSABLE, true);
        }
        node->set_name(control.name);
        node->set(has_check ? ATK_STATE_CHECKED : ATK_STATE_SELECTED, control.is_on);
    }
}

void AtkTree::show_focus(const Speech& speech) {
    Node& node = *panel_->find(speech.focused);
    const bool has_moved = focused_ != speech.focused;
    if (has_moved || !speech.news.empty()) {
        node.describe(speech.news);
    }
    if (Node* const before = has_moved ? panel_->find(focused_) : nullptr) {
        before->set(ATK_STATE_FOCUSED, false);
    }
    node.set(ATK_STATE_FOCUSED, true);
    focused_ = speech.focused;
}

} // namespace refract::app
