#include "core/archive/Archive.hpp"

#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "tests/support/Property.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace fogwalk {
namespace {

/// Writes each archive under a new name, and reads it back.
class ArchiveTest : public testing::Test {
protected:
    /// What the archive with these `bytes` gives for each of its entries; none if it or one of them is refused.
    std::optional<std::map<std::string, std::string>> unpacked(std::string_view bytes) {
        const std::filesystem::path archive = folder.write(fmt::format("{}.fogwalk", written++), bytes);
        std::map<std::string, std::string> files;
        try {
            for (const std::string& name : filesInArchive(archive))
                files[name] = readFileOrEntry(archive / pathFrom(name), 1 << 20);
        } catch (const FileError&) {
            return std::nullopt;
        }
        return files;
    }

    TempFolder folder; ///< Holds the archives.
    int written = 0;   ///< How many there are.
};

TEST_F(ArchiveTest, entries_ofAnyName_areRefusedOrReadFromInside) {
    constexpr std::array PIECES{"a", "b.yaml", "/", "/", "\\", "..", ".", "C:", "é", " ", "x.fogwalk", "__MACOSX"};
    folder.write("b.yaml", "outside");
    int accepted = 0;
    checkProperty(400, 16, [&](Draws& draws) {
        std::map<std::string, std::string> files;
        do {
            std::string name = draws.pick(PIECES);
            while (draws.hasMore() && !draws.oneIn(4))
                name += draws.pick(PIECES);
            files[name] = name.ends_with('/') ? "" : "inside";
        } while (draws.hasMore());
        for (const auto& [name, bytes] : unpacked(archiveOf(files)).value_or(std::map<std::string, std::string>())) {
            ++accepted;
            require(bytes == "inside", name + " was read from elsewhere");
            require(!name.starts_with('/') && ("/" + name + "/").find("/../") == std::string::npos,
                    name + " leads out");
        }
    });
    EXPECT_GT(accepted, 100);
}

TEST_F(ArchiveTest, archive_withAnyByteChangedOrCutAnywhere_neverGivesOtherBytes) {
    const std::string text(300, 'w');
    const std::string whole = archiveOf({{"world.yaml", text}, {"music/a.ogg", text}});
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        EXPECT_EQ(unpacked(whole.substr(0, at)), std::nullopt) << at;
        std::string changed = whole;
        changed[at] = static_cast<char>(~changed[at]);
        const auto files = unpacked(changed);
        refused += files ? 0 : 1;
        for (const auto& [name, bytes] : files.value_or(std::map<std::string, std::string>()))
            EXPECT_EQ(bytes, text) << name << " after a change at " << at;
    }
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace fogwalk
