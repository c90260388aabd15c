#include "refract/play/help/search_task.hpp"

namespace refract {

class SearchMonitor::Watch final : public SearchWatch {
public:
    Watch(SearchMonitor& monitor, TaskResources& resources, const CancelFlag& cancelled)
        : monitor_(monitor), allowance_(resources, monitor.report().time, cancelled) {}

    [[nodiscard]] double on_progress(const SearchProgress& progress) override {
        const double fraction_used = monitor_.is_stopped_ ? 1 : allowance_.fraction_used(progress.bytes);
        const std::scoped_lock lock{monitor_.mutex_};
        // A search in several parts asks again after the first has been ended.
        monitor_.report_.fraction_used = std::max(monitor_.report_.fraction_used, fraction_used);
        monitor_.report_.progress = progress;
        return monitor_.report_.fraction_used;
    }

private:
    SearchMonitor& monitor_;
    Allowance allowance_;
};

SearchReport SearchMonitor::report() const {
    const std::scoped_lock lock{mutex_};
    return report_;
}

void SearchMonitor::run(TaskResources& resources, const CancelFlag& cancelled,
                        const std::function<void(SearchLimits)>& search) {
    Watch watch{*this, resources, cancelled};
    try {
        // A proof may have a second search beside it, and the two together must stay within the shared pool.
        search({.nodes = SearchLimits::most_nodes, .bytes = resources.most_bytes / 4 * 3, .watch = &watch});
    } catch (const std::bad_alloc&) {
        return;
    }
}

} // namespace refract
