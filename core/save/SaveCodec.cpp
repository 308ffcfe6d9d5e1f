#include "core/save/SaveCodec.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/model/IdText.hpp"
#include "core/save/CarriedState.hpp"
#include "core/save/StateReader.hpp"
#include "core/save/StateWriter.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Cleaning.hpp"
#include "core/yaml/Documents.hpp"

#include <fmt/chrono.h>

#include <chrono>

namespace fogwalk {
namespace {

constexpr std::string_view STATE_LINE = "\nstate:";

std::string checksumLine(std::string_view covered) {
    return fmt::format("checksum: \"{:016x}\"", stableHash(covered));
}

std::optional<std::time_t> parseTime(std::string_view text) {
    using namespace std::chrono;
    const auto part = [&](std::size_t at, std::size_t size) {
        return parseInteger(text.substr(at, size)).value_or(-1);
    };
    if (text.size() != std::string_view("2000-01-01T00:00:00Z").size())
        return std::nullopt;
    const year_month_day date{year(part(0, 4)), month(static_cast<unsigned>(part(5, 2))),
                              day(static_cast<unsigned>(part(8, 2)))};
    if (!date.ok())
        return std::nullopt;
    return (sys_days(date) + hours(part(11, 2)) + minutes(part(14, 2)) + seconds(part(17, 2)))
        .time_since_epoch()
        .count();
}

bool isSaveOf(const World& world, const SaveHeader& header) {
    // Saves that are filed under a default id stay valid when that id gains its hash, or is then written into the
    // world.
    return header.world == world.id || header.world == world.packId || header.world == withoutHash(world.id);
}

/// A save's text, checked against its checksum, and the means to read it.
class SaveReader {
public:
    explicit SaveReader(std::string_view bytes) : text_(yaml::cleanText(bytes).text) {
        if (!yaml::mayBeUtf8(bytes) && bytes.find_first_not_of('\0') != std::string_view::npos)
            throw SaveError(SaveError::Kind::Damaged, {"saveNotUtf8"_msg});
        // A newer format may be sealed in another way, so its number is looked at first.
        for (const std::string_view line : split(std::string_view(text_).substr(0, 400), '\n'))
            if (const auto format = line.starts_with("format:") ? parseInteger(trim(line.substr(7))) : std::nullopt;
                format > SaveCodec::FORMAT)
                throw SaveError(SaveError::Kind::Foreign,
                                {"saveTooNew"_msg, {std::to_string(*format), std::to_string(SaveCodec::FORMAT)}});
        const std::string_view whole = trim(text_);
        const std::size_t lastLine = whole.rfind('\n') + 1;
        if (!whole.substr(lastLine).starts_with("checksum:"))
            throw SaveError(SaveError::Kind::Damaged, {"saveCutShort"_msg});
        if (whole.substr(lastLine) != checksumLine(whole.substr(0, lastLine)))
            throw SaveError(SaveError::Kind::Damaged, {"saveAltered"_msg});
    }

    /// The top-level map, without the state unless `withState`.
    const yaml::Node& root(bool withState) {
        const std::string_view text =
            std::string_view(text_).substr(0, withState ? text_.size() : text_.find(STATE_LINE));
        const yaml::Documents::Content content = documents_.parse(text, "save", "save");
        if (content.roots.size() != 1 && !diagnostics_.failed())
            diagnostics_.error({content.file}, "a save is one map");
        check();
        return *content.roots.front();
    }

    SaveHeader header(yaml::Fields& fields) {
        for (const std::string_view key : {"format", "world", "turn", "savedAt"})
            fields.require(key);
        fields.number("format", SaveCodec::FORMAT, 1, SaveCodec::FORMAT);
        fields.find("worldVersion");
        const std::optional<std::time_t> savedAt = parseTime(fields.text("savedAt"));
        if (!savedAt)
            reader_.error(fields.node(), "`savedAt` is not a time");
        SaveHeader header{
            fields.text("world"),
            fields.text("room"),
            fields.number("turn", 0, 0, LARGEST_COUNT),
            savedAt.value_or(0),
            fields.text("sitting"),
            mapped(fields.list("mods"), [&](const yaml::Node* mod) { return std::string(reader_.text(*mod)); })};
        // The state is not parsed for a list, and the checksum vouches for its layout.
        const std::string_view state = stateText();
        const auto has = [&](std::string_view line) { return state.find(line) != std::string_view::npos; };
        header.story = has("\n  story: true");
        header.unplayed = header.turn == 0 && !has("\n  notes:") && !has(fmt::format("\n  {}:", CARRIED_KEY));
        header.fingerprint = stableHash(fmt::format("{} {}\n{}", header.turn, join(header.mods, " "), state));
        return header;
    }

    /// The indented lines under `state`.
    std::string_view stateText() const {
        const std::string_view text = text_;
        const std::size_t line = text.find(STATE_LINE);
        const std::size_t start = line < text.size() ? line + STATE_LINE.size() + 1 : text.size();
        return text.substr(start, text.find("\nrecent:", start) + 1 - start);
    }

    /// Throws if anything has been wrong so far.
    void check() const {
        for (const Diagnostic& fault : diagnostics_.sorted())
            if (fault.severity == Severity::Error)
                throw SaveError(SaveError::Kind::Damaged,
                                {"saveDamagedAt"_msg, {std::to_string(fault.line), fault.message}});
    }

    const yaml::Reader& reader() const { return reader_; }

private:
    std::string text_;
    yaml::Diagnostics diagnostics_;
    yaml::Documents documents_{diagnostics_};
    yaml::Reader reader_{diagnostics_};
};

} // namespace

std::vector<std::string> describeLosses(const StateView& view, std::span<const Loss> losses) {
    std::vector<std::string> texts;
    StringSet seen;
    for (const Loss& loss : losses) {
        const StyledText text = message(view, loss.name.empty() ? "lostEntry"_msg : "lostNamedEntry"_msg,
                                        message(view, loss.kind), loss.id, loss.name);
        if (seen.insert(text.plain()).second)
            texts.push_back(text.plain());
    }
    return texts;
}

std::string SaveCodec::encode(const StateView& view, std::time_t savedAt, std::string_view lineage,
                              std::string_view recent, const yaml::Value& carried) {
    const World& world = view.world();
    yaml::Value state = writeState(view);
    state.add(CARRIED_KEY, carried);
    yaml::Value save;
    save.put("format", FORMAT);
    save.put("world", yaml::Value::quoted(world.id));
    save.put("worldVersion", yaml::Value::quoted(world.version));
    save.put("savedAt", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(savedAt)));
    save.put("sitting", yaml::Value::quoted(lineage));
    save.put("room", yaml::Value::quoted(view[view.here()].name));
    save.put("turn", view.get(field::TURN));
    save.add("mods", yaml::Value::list(mapped(world.mods, yaml::Value::quoted)).onOneLine());
    save.put("state", std::move(state));
    save.put("recent", yaml::Value::quoted(recent));
    return seal(save.document());
}

std::string SaveCodec::seal(std::string text) {
    return text.append(checksumLine(text)).append("\n");
}

SaveHeader SaveCodec::decodeHeader(std::string_view bytes) {
    SaveReader save(bytes);
    SaveHeader header;
    {
        yaml::Fields fields(save.reader(), save.root(false));
        header = save.header(fields);
    }
    save.check();
    return header;
}

SavedGame SaveCodec::decode(std::string_view bytes, const World& world) {
    SaveReader save(bytes);
    SavedGame game;
    {
        yaml::Fields fields(save.reader(), save.root(true));
        game.header = save.header(fields);
        game.recent = fields.text("recent");
        fields.find("checksum");
        const yaml::Node* state = fields.require("state");
        if (state && isSaveOf(world, game.header))
            readCarrying(world, *state, save.stateText(), save.reader(), game);
    }
    save.check();
    if (!isSaveOf(world, game.header))
        throw SaveError(SaveError::Kind::Foreign, {"saveOfOtherWorld"_msg, {game.header.world, world.id}});
    for (const std::string& mod : game.header.mods)
        if (!contains(world.mods, mod))
            throw SaveError(SaveError::Kind::Foreign, {"saveNeedsMod"_msg, {mod}});
    game.bytes = bytes;
    return game;
}

} // namespace fogwalk
