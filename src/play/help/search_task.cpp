#include "refract/play/help/search_task.hpp"

namespace refract {

class SearchMonitor::Watch final : public SearchWatch {
public:
    Watch(SearchMonitor& monitor, Commons& commons, const Cancelled& cancelled)
        : monitor_(monitor), allowance_(commons, monitor.report().time, cancelled) {}

    [[nodiscard]] double look(const SearchProgress& progress) override {
        const double share_gone = monitor_.is_stopped_ ? 1 : allowance_.share_gone(progress.bytes);
        const std::scoped_lock lock{monitor_.mutex_};
        // A search in several parts asks again after the first has been ended.
        monitor_.report_.share_gone = std::max(monitor_.report_.share_gone, share_gone);
        monitor_.report_.progress = progress;
        return monitor_.report_.share_gone;
    }

private:
    SearchMonitor& monitor_;
    Allowance allowance_;
};

SearchReport SearchMonitor::report() const {
    const std::scoped_lock lock{mutex_};
    return report_;
}

void SearchMonitor::run(Commons& commons, const Cancelled& cancelled,
                        const std::function<void(SearchLimits)>& search) {
    Watch watch{*this, commons, cancelled};
    try {
        // A proof may have a second search beside it, and the two together must stay within the shared pool.
        search({.nodes = SearchLimits::most_nodes, .bytes = commons.most_bytes / 4 * 3, .watch = &watch});
    } catch (const std::bad_alloc&) {
        return;
    }
}

} // namespace refract
