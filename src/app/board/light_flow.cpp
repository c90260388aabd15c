#include "board/light_flow.hpp"

#include <map>
#include <tuple>
#include <utility>

namespace refract::app {
namespace {

/// Light crosses 45 cells a second.
constexpr float strand_seconds = 0.5F / 45;
/// No strand starts later than this many seconds after a change, however long its route.
constexpr float longest_trip = 1;
constexpr float afterglow_seconds = 0.14F;

/// Returns the key by which a strand is recognized from one trace to the next.
auto identity(const LightFlow::Strand& strand) {
    return std::tuple{strand.cell, strand.heading, strand.color, strand.is_leaving};
}

} // namespace

void LightFlow::show(Size size, const Beams& beams, float delay) {
    std::map<decltype(identity({})), float> old_starts;
    for (const Strand& strand : strands_) {
        old_starts.emplace(identity(strand), std::max(strand.start - now_, -1.F));
    }
    std::vector<Strand> before = std::exchange(strands_, {});
    std::erase_if(before, [this](const Strand& strand) { return progress(strand) < 1; });
    now_ = 0;
    settled_at_ = afterglow_seconds;
    origins_.clear();

    std::vector<float> segment_ends;
    for (const Segment& segment : beams.segments) {
        float time = segment.parent == Segment::no_parent
                         ? -1
                         : segment_ends[static_cast<std::size_t>(segment.parent)];
        origins_.emplace_back(segment.start, time);
        const int halves = 2 * segment.length + (segment.ending == Ending::Border ? 1 : 0);
        for (int half = 0; half < halves; ++half) {
            Strand strand{segment.cell_at((half + 1) / 2),
                          segment.start.heading,
                          segment.start.color,
                          half % 2 == 0,
                          static_cast<int>(segment_ends.size()),
                          half == halves - 1 ? segment.ending : Ending::Continues,
                          std::clamp(time, delay, longest_trip)};
            if (const auto old = old_starts.find(identity(strand)); old != old_starts.end()) {
                strand.start = old->second;
            }
            time = strand.start + strand_seconds;
            settled_at_ = std::max(settled_at_, time + strand_seconds);
            strands_.push_back(strand);
        }
        segment_ends.push_back(time);
    }
    for (const Strand& strand : strands_) {
        old_starts.erase(identity(strand));
    }
    std::erase_if(before, [&](const Strand& strand) { return !old_starts.contains(identity(strand)); });
    afterglow_ = std::move(before);
    arrived_ = Grid<Color>{size};
    final_ = beams.light;
    gather_arrivals();
}

void LightFlow::advance(float seconds) {
    if (!is_settled()) {
        now_ = std::min(now_ + seconds, settled_at_);
        gather_arrivals();
    }
}

float LightFlow::progress(const Strand& strand) const {
    return std::clamp((now_ - strand.start) / strand_seconds, 0.F, 1.F);
}

float LightFlow::afterglow_strength() const {
    return std::max(0.F, 1 - now_ / afterglow_seconds);
}

void LightFlow::gather_arrivals() {
    for (const auto& [ray, time] : origins_) {
        arrived_[ray.from] |= time <= now_ ? ray.color : Color::None;
    }
    for (const Strand& strand : strands_) {
        arrived_[strand.cell] |= !strand.is_leaving && progress(strand) >= 1 ? strand.color : Color::None;
    }
}

} // namespace refract::app
