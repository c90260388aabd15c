#pragma once

#include "refract/io/parcel.hpp"
#include "refract/play/progress/campaign.hpp"

#include <filesystem>
#include <iosfwd>

/// Loads levels from files, from the shipped campaigns and from command-line arguments.
namespace refract {

/// Reads the first level in a file. Errors and warnings start with the file's name. Throws `FileError` or
/// `InputError`.
[[nodiscard]] LoadedLevel load_level_file(const std::filesystem::path& path);

/// Loads the campaigns that `levels/campaigns.json` lists, with their levels. A level without a stored
/// solution gets a short search for one, and stays without one if that does not prove par. Throws `FileError`
/// or `InputError`.
[[nodiscard]] std::vector<Campaign> load_campaigns(const std::filesystem::path& resources);

/// Loads the campaigns without their levels, which is quick however many levels there are.
[[nodiscard]] std::vector<Campaign> load_campaign_headings(const std::filesystem::path& resources);

/// Returns the position of the shipped level with the same content and name, if any. A player's copy under
/// another name is a level of its own.
[[nodiscard]] std::optional<CampaignPosition> find_shipped(std::span<const Campaign> campaigns,
                                                           const Level& level);

/// Returns the file name of a campaign's level. Index 0 gives "01.json".
[[nodiscard]] std::string level_file_name(std::size_t index);

/// Opens what a command line calls a LEVEL. It is tried as "-" for `input`, as a file, as a share code and as
/// a shipped id, in that order. Any of those followed by "#2" is the second level in it. Errors and warnings
/// start with the source's name, unless the source is a code. Throws `FileError` or `InputError`.
[[nodiscard]] LoadedLevel open_level(std::string_view source, std::istream& input);

/// Opens a source as `open_level` does, but reads every level and pack in it, as `parse_parcel` does.
[[nodiscard]] Parcel open_parcel(std::string_view source, std::istream& input);

/// Opens a source as `open_level` does, but also accepts packs, as `parse_level_or_packs` does.
[[nodiscard]] LevelOrPacks open_level_or_packs(std::string_view source, std::istream& input);

} // namespace refract
