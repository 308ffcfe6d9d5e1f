#include "console/bspviz/Pictures.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdio>
#include <memory>
#include <spawn.h>
#include <system_error>
#include <unistd.h>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

/// A file without a name, which is gone once it is closed.
class Scratch {
public:
    Scratch() {
        if (!file_)
            throw std::system_error(errno, std::generic_category(), "cannot make a temporary file for `dot`");
    }

    int descriptor() const { return ::fileno(file_.get()); }

    void fill(std::string_view bytes) const {
        if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write a temporary file for `dot`");
        std::rewind(file_.get());
    }

    std::string content() const {
        std::string bytes(static_cast<std::size_t>(std::max<off_t>(::lseek(descriptor(), 0, SEEK_END), 0)), '\0');
        std::rewind(file_.get());
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file_.get()));
        return bytes;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

std::string nameOf(Tree::Branch branch) {
    return fmt::format("{}{}", branch.isLeaf ? "leaf" : "node", branch.index);
}

} // namespace

std::string dotOf(const Tree& tree, const Level& level) {
    std::string text = fmt::format("digraph \"{}\" {{\n  graph [ordering=out, nodesep=0.1];\n"
                                   "  node [fontname=sans, fontsize=10];\n  edge [fontname=sans, fontsize=9];\n",
                                   level.name);
    for (const Tree::Visit& visit : tree.walk()) {
        const std::size_t index = visit.branch.index;
        const std::string name = nameOf(visit.branch);
        if (visit.branch.isLeaf) {
            text += fmt::format("  {} [shape=box, label=\"leaf {}\\nsegs {}\\nsector {}\"];\n", name, index,
                                tree.leaves[index].count, tree.sectorOf(index, level));
            continue;
        }
        const auto& [partition, children, boxes] = tree.nodes[index];
        const Vec to = partition.from + partition.along;
        text +=
            fmt::format("  {0} [label=\"({1}, {2})\\nto ({3}, {4})\"];\n"
                        "  {0} -> {5} [taillabel=F];\n  {0} -> {6} [taillabel=B, style=dashed];\n",
                        name, partition.from.x, partition.from.y, to.x, to.y, nameOf(children[0]), nameOf(children[1]));
    }
    return text + "}\n";
}

std::string drawnByGraphviz(std::string_view graph) {
    const std::array<Scratch, 3> streams;
    streams[STDIN_FILENO].fill(graph);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_adddup2(&actions, streams.at(static_cast<std::size_t>(stream)).descriptor(), stream);
    // The size, in inches, keeps the picture of a large tree within what a PNG can be.
    std::array<std::string, 3> words{"dot", "-Tpng", "-Gsize=300,100"};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(),
                                "-treepng needs Graphviz, so install that or use -dot; cannot start `dot`");
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    std::string png = streams[STDOUT_FILENO].content();
    if (status != 0 || png.empty())
        throw std::runtime_error("Graphviz's `dot` failed: " + streams[STDERR_FILENO].content());
    return png;
}

} // namespace fogwalk::bspviz
