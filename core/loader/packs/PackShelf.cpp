#include "core/loader/packs/PackShelf.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// A longer chain of mods that require each other is taken for a cycle.
constexpr int LONGEST_CHAIN = 64;

} // namespace

std::filesystem::path findPack(const std::filesystem::path& folder, std::string_view id) {
    for (const std::string_view extension : {"", ".yaml", ".yml"})
        if (std::error_code error;
            isValidId(id) && !folder.empty() && exists(folder / std::string(id).append(extension), error))
            return folder / std::string(id).append(extension);
    return {};
}

PackShelf::Book::Book(const Source& source) : pack(source(documents, faults), Reader(faults), documents.arena()) {}

PackShelf::PackShelf(const Source& world, const LoadOptions& options) : options_(options) {
    const Book& base = *libraries_.emplace_back(&read(options.bundled / "base"));
    if (!base.pack.files.whole) {
        diagnostics_.error(base.pack.files.start,
                           "the `base` pack is missing or damaged; install Fogwalk again, or set "
                           "FOGWALK_WORLDS to the folder that holds it");
        return;
    }
    world_ = &books_.emplace_back(world);
    const PackFiles& files = world_->pack.files;
    if (files.roots.empty()) {
        if (files.whole)
            diagnostics_.error(files.start, "there is nothing here; a world needs at least `startRoom` and `rooms`");
        return;
    }
    require(*world_, Severity::Error);
    usable_ = !diagnostics_.failed();

    const std::vector<const Book*> named = readMods();
    const std::vector<std::string> chosen =
        options.chosenMods ? options.chosenMods(world_->pack.uniqueId(), world_->pack.id) : std::vector<std::string>();
    for (const auto& [id, book] : knownMods_)
        if (contains(named, book) || contains(chosen, id))
            require(*book, contains(named, book) ? Severity::Error : Severity::Warning);
    for (const auto& [id, book] : knownMods_) {
        const Node* title = book->pack.header->find("title");
        const Node* tagline = book->pack.header->find("tagline");
        if (!contains(named, book) && (contains(chosen, id) || suits(*book)))
            offers_.push_back({id, title ? std::string(title->text) : nameFromId(id),
                               std::string(tagline ? tagline->text : ""), contains(chosen, id)});
    }
}

std::vector<const Pack*> PackShelf::order() const {
    std::vector<const Book*> books = libraries_;
    books.push_back(world_);
    append(books, mods_);
    return mapped(books, [](const Book* book) { return &book->pack; });
}

std::vector<Diagnostic> PackShelf::faults() const {
    std::vector<Diagnostic> all = diagnostics_.sorted();
    for (const Book* book : libraries_)
        append(all, book->faults.sorted());
    if (world_)
        append(all, world_->faults.sorted());
    return all;
}

PackShelf::Book& PackShelf::read(const std::filesystem::path& path) {
    return books_.emplace_back(
        [&](Documents& documents, Diagnostics& faults) { return readPackFiles(path, documents, faults); });
}

std::vector<const PackShelf::Book*> PackShelf::readMods() {
    for (const std::filesystem::path& path : packsIn(options_.installedMods)) {
        Book& book = read(path);
        if (knownMods_.contains(book.pack.id))
            book.pack.id = book.pack.uniqueId();
        knownMods_.emplace(book.pack.id, &book);
    }
    std::vector<const Book*> named;
    for (const std::string& mod : options_.mods) {
        std::error_code error;
        const bool isPath = std::filesystem::exists(mod, error);
        const std::filesystem::path bundled = isPath ? "" : findPack(options_.bundled, mod);
        const auto installed = isPath ? knownMods_.end() : knownMods_.find(mod);
        const Book& book =
            installed != knownMods_.end() ? *installed->second : read(bundled.empty() ? mod : utf8Of(bundled));
        const Book*& known = knownMods_[book.pack.id];
        if (!isPath && bundled.empty() && installed == knownMods_.end())
            diagnostics_.error(book.pack.files.start,
                               fmt::format("there is no file, folder or installed mod called `{}`", mod));
        else if (contains(named, known) && known->pack.files.start.file->path() != book.pack.files.start.file->path())
            diagnostics_.error(book.pack.files.start, fmt::format("another mod has the id `{}` too", book.pack.id));
        named.push_back(known = &book);
    }
    return named;
}

bool PackShelf::require(const Book& book, Severity severity) {
    if (contains(mods_, &book))
        return true;
    const bool isMod = knownMods_.contains(book.pack.id) && knownMods_.at(book.pack.id) == &book;
    if (isMod && (!isValidId(book.pack.id) || book.pack.id == world_->pack.id || book.pack.id == "base" ||
                  book.pack.id == "core")) {
        diagnostics_.add(severity, book.pack.files.start,
                         fmt::format("a mod needs a valid `id` of its own, and `{}` is not one", book.pack.id));
        return false;
    }
    requiring_.push_back(&book);
    const bool met =
        std::ranges::all_of(book.pack.requirements(), [&](const Node* name) { return satisfy(book, *name, severity); });
    requiring_.pop_back();
    if (met && &book != world_)
        (isMod ? mods_ : libraries_).push_back(&book);
    return met;
}

bool PackShelf::satisfy(const Book& book, const Node& name, Severity severity) {
    const std::string_view id = trim(name.text);
    const auto hasId = [&](const Book* other) { return other->pack.id == id; };
    if (const auto start = std::ranges::find_if(requiring_, hasId);
        start != requiring_.end() || std::ssize(requiring_) > LONGEST_CHAIN) {
        std::string chain;
        for (const Book* link : std::span(start, requiring_.end()))
            chain += fmt::format("`{}` -> ", link->pack.id);
        diagnostics_.add(severity, name.where,
                         fmt::format("these packs require each other in a cycle: {}`{}`", chain, id));
        return false;
    }
    if (hasId(world_) || std::ranges::any_of(libraries_, hasId))
        return true;
    if (const auto mod = knownMods_.find(id); mod != knownMods_.end())
        return require(*mod->second, severity);
    if (const std::filesystem::path path = findPack(options_.bundled, id); !path.empty())
        if (const Book& bundled = read(path); !bundled.pack.header->find("startRoom"))
            return require(bundled, severity);
    diagnostics_.add(
        severity, name.where,
        fmt::format("`{}` requires `{}`, which is missing: it is not this world (`{}`), a bundled pack or a "
                    "mod that is installed or given with --mod",
                    book.pack.id, id, world_->pack.id));
    return false;
}

bool PackShelf::suits(const Book& book, int depth) const {
    return std::ranges::all_of(book.pack.requirements(), [&](const Node* name) {
        const auto mod = knownMods_.find(name->text);
        if (mod != knownMods_.end())
            return depth < 4 && suits(*mod->second, depth + 1);
        return name->text == world_->pack.id || name->text == "base" ||
               findIf(libraries_, [&](const Book* library) { return library->pack.id == name->text; });
    });
}

} // namespace fogwalk
