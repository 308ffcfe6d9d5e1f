#include "console/bspviz/Run.hpp"

#include "console/ProgressBar.hpp"
#include "console/Terminal.hpp"
#include "console/bspviz/Pictures.hpp"
#include "console/bspviz/Reports.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/ParallelFor.hpp"
#include "core/base/platform/Environment.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/doom/bsp/Builder.hpp"
#include "core/doom/bsp/Rebuild.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <chrono>
#include <mutex>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

/// The safe name of a lump as that of a file.
std::string asStem(const std::string& name) {
    return isDeviceName(name) ? fileNameFor(name) : name;
}

/// Adds up the progress of all threads, and shows a bar once the work has proved long.
class SharedProgress {
public:
    void add(double share) {
        constexpr std::chrono::milliseconds PATIENCE{500};
        const std::scoped_lock lock(mutex_);
        done_ += share;
        if (!bar_ && done_ < 0.95 && std::chrono::steady_clock::now() - start_ > PATIENCE)
            bar_.emplace("Building");
        if (bar_)
            bar_->show(done_);
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    double done_ = 0;
    std::optional<ProgressBar> bar_;
};

/// What has come of one map.
struct MapResult {
    std::string text;
    bool failed = false;
    TreeStats figures;
    RebuiltMap rebuilt;
};

class Job {
public:
    Job(const Options& options, const Wad& wad) : options_(options), wad_(wad) {
        const MapLumps& usual = wad.map(options.all ? "" : options.map);
        maps_ = options.all ? std::span(wad.maps()) : std::span(&usual, 1);
    }

    int run() {
        std::vector<MapResult> results(maps_.size());
        {
            SharedProgress progress;
            const Progress report = [&](double share) { progress.add(share / static_cast<double>(maps_.size())); };
            parallelFor(
                maps_.size(), [&](std::size_t map) { results[map] = process(maps_[map], report); }, options_.threads);
        }
        Terminal out;
        TreeStats total;
        std::vector<RebuiltMap> rebuilt;
        for (MapResult& result : results) {
            out.write(result.text);
            total.add(result.figures);
            rebuilt.push_back(std::move(result.rebuilt));
        }
        if (options_.build && maps_.size() > 1)
            out.write(figuresText("All " + counted(maps_.size(), "map"), total));
        if (!options_.write.empty())
            out.write(written(pathFrom(options_.write), rebuiltWad(wad_, rebuilt).pieces()));
        out.flush();
        return out.isBroken() || std::ranges::any_of(results, &MapResult::failed) ? EXIT_FAILURE : EXIT_SUCCESS;
    }

private:
    template <class Bytes>
    static std::string written(const std::filesystem::path& path, const Bytes& bytes) {
        writeAtomically(path, bytes);
        return fmt::format("Wrote {}\n", printable(utf8Of(path)));
    }

    MapResult process(const MapLumps& map, const Progress& progress) {
        MapResult result{extract(map)};
        const bool readsMap = options_.info || options_.geomtest || options_.verify || options_.build;
        if (!readsMap && !options_.extract.empty())
            return result; // So that lumps can be got out of a map that is broken.
        const Level level = readLevel(map, options_.info ? Textures::Wanted : Textures::Unwanted);
        if (!readsMap)
            result.text += summaryText(level);
        if (options_.info)
            result.text += infoText(map, level);
        if (options_.geomtest)
            result.text += geomtestText(level, options_.tree.eps);
        if (options_.verify) {
            const CheckResult checked = checkStored(map, level);
            result.text += checked.text;
            result.failed = !checked.isSound;
        }
        if (!options_.write.empty()) {
            auto [tree, rebuilt] = buildForWriting(map, level, options_.tree, options_.lumps, progress);
            result.rebuilt = std::move(rebuilt);
            present(tree, map, level, result);
        } else if (options_.build) {
            present(buildTree(level, options_.tree, progress), map, level, result);
        }
        return result;
    }

    /// A name for `map` that no other map that is taken has.
    std::string fileNameOf(const MapLumps& map) const {
        const auto earlier = std::ranges::count(maps_.data(), &map, map.name, &MapLumps::name);
        return asStem(map.name) + (earlier == 0 ? "" : fmt::format(".{}", earlier + 1));
    }

    std::string extract(const MapLumps& map) const {
        const auto lumpCalled = [&](const std::string& wanted) {
            const std::string name = nameFrom(trim(wanted));
            const Lump* lump = map.find(name);
            // A lump that belongs to maps must not be taken from another one.
            if (!lump && !findIf(wad_.maps(), [&](const MapLumps& other) { return other.find(name) != nullptr; }))
                lump = wad_.find(name);
            if (!lump)
                throw WadError(
                    fmt::format("{} has no lump {}; it has {}", map.name, safeName(name),
                                join(mapped(map.lumps, [](const Lump& l) { return safeName(l.name); }), ", ")));
            return lump;
        };
        const std::filesystem::path folder = pathFrom(options_.out) / pathFrom(options_.all ? fileNameOf(map) : "");
        std::string text;
        for (const Lump* lump : mapped(options_.extract, lumpCalled))
            text += written(folder / pathFrom(asStem(safeName(lump->name)) + ".lmp"), lump->bytes);
        return text;
    }

    void present(const Tree& tree, const MapLumps& map, const Level& level, MapResult& result) const {
        result.figures = {tree, level};
        result.text += figuresText(level.name, result.figures);
        if (tree.unfinished > 0)
            result.text += fmt::format("  stopped early: {} of the leaves are not convex\n", tree.unfinished);
        for (const int polyobject : tree.cutPolyobjects)
            result.text += fmt::format(
                "  polyobject {} does not fit into one leaf; give it a convex sector of its own\n", polyobject);
        for (const std::string& note : result.rebuilt.notes)
            result.text += fmt::format("  {}\n", note);
        if (options_.stats)
            result.text += statsText(tree, level);

        const auto output = [&](std::string_view file, const std::function<std::string()>& content) {
            std::filesystem::path path = pathFrom(file);
            if (options_.all && !path.empty())
                path.replace_filename(
                    pathFrom(fmt::format("{}-{}{}", utf8Of(path.stem()), fileNameOf(map), utf8Of(path.extension()))));
            result.text += path.empty() ? "" : written(path, content());
        };
        const PictureFormat format = fold(options_.overlay).ends_with(".svg") ? PictureFormat::Svg : PictureFormat::Png;
        output(options_.dot, [&] { return dotOf(tree, level); });
        output(options_.json, [&] { return jsonOf(tree, level); });
        output(options_.overlay, [&] { return overlayOf(tree, level, format); });
        const std::optional<std::size_t> levels = options_.treePng.empty() ? std::nullopt : drawableLevels(tree);
        output(options_.treePng, [&] { return drawnByGraphviz(dotOf(tree, level, levels)); });
        if (levels)
            result.text += fmt::format("  the picture shows the top {} of the tree's {} levels; -dot writes all\n",
                                       *levels, result.figures.depth);
    }

    const Options& options_;
    const Wad& wad_;
    std::span<const MapLumps> maps_;
};

/// Only `-write` may replace the WAD itself.
void protectInput(const Options& options) {
    for (const std::string& output : {options.dot, options.json, options.overlay, options.treePng})
        if (std::error_code error; std::filesystem::equivalent(pathFrom(options.wad), pathFrom(output), error))
            throw FileError("write", pathFrom(output), "that is the WAD that is being read");
}

} // namespace

int run(const Options& options) {
    protectInput(options);
    keepFreedMemory();
    try {
        const Wad wad = Wad::open(pathFrom(options.wad));
        if (!options.list)
            return Job(options, wad).run();
        Terminal().write(listText(wad));
        return EXIT_SUCCESS;
    } catch (const WadError& error) {
        throw WadError(fmt::format("{}: {}", options.wad, error.what()));
    }
}

} // namespace fogwalk::bspviz
