#include "core/solver/DecisionDiagrams.hpp"

#include "core/base/Hash.hpp"

#include <unordered_map>
#include <unordered_set>

namespace fogwalk::solver {
namespace {

constexpr std::uint32_t BOTTOM = UINT32_MAX;
constexpr VariableId FREE = UINT32_MAX;
constexpr std::size_t FIRST_TABLE_SIZE = 1 << 10;
constexpr std::size_t MOST_MEMOS = 1 << 20;
/// With their nodes and tables, these come to about a gigabyte.
constexpr std::size_t MOST_EDGES = 40'000'000;

/// These stand in a question where a relation would.
constexpr std::uint32_t UNITING = UINT32_MAX;
constexpr std::uint32_t SUBTRACTING = UINT32_MAX - 1;
constexpr std::uint32_t EXCLUDING = UINT32_MAX - 2;
constexpr std::uint32_t SAMPLING = UINT32_MAX - 3;

} // namespace

DecisionDiagrams::DecisionDiagrams(std::vector<std::int32_t> start, const std::vector<VariableId>& order,
                                   Budget& budget)
    : start_(std::move(start)),
      levels_(start_.size(), BOTTOM),
      nodes_(2, {BOTTOM, 0, 0}),
      table_(FIRST_TABLE_SIZE),
      memos_(FIRST_TABLE_SIZE),
      links_{{{}, BOTTOM, IDENTITY}},
      budget_(budget) {
    for (const VariableId variable : order)
        enrol(variable, newLevel());
}

std::size_t DecisionDiagrams::LinkHash::operator()(const Link& link) const {
    std::uint64_t hash = std::uint64_t{link.level} << 32 | link.rest;
    for (const std::int32_t value : link.clause.values)
        hash = scramble(hash) + static_cast<std::uint32_t>(value);
    return scramble(scramble(hash) + static_cast<std::uint32_t>(link.clause.result.value_or(-1)));
}

DecisionDiagrams::Relation DecisionDiagrams::relationOf(std::vector<Clause> clauses, bool withResults) {
    const auto levelOf = [&](const Clause& clause) { return levels_[clause.variable]; };
    std::ranges::sort(clauses, std::greater(), levelOf);
    if (!clauses.empty() && levelOf(clauses.front()) == BOTTOM) {
        // A door's variables go beside those of its key. A variable that comes up everywhere draws others only once.
        const Clause* anchor = findIf(clauses, [&](const Clause& clause) { return levelOf(clause) != BOTTOM; });
        const std::size_t wanted = anchor && anchors_.insert(anchor->variable).second ? levelOf(*anchor) : newLevel();
        for (const Clause& clause : clauses)
            enrol(clause.variable, wanted);
        std::ranges::sort(clauses, std::greater(), levelOf);
    }
    Relation relation = IDENTITY;
    for (Clause& clause : clauses) {
        if (!withResults)
            clause.result.reset();
        const std::uint32_t level = levelOf(clause);
        const Link link{std::move(clause), level, relation};
        const auto [known, isNew] = relations_.try_emplace(link, links_.size());
        if (isNew)
            links_.push_back(link);
        relation = known->second;
    }
    return relation;
}

DecisionDiagrams::Set DecisionDiagrams::setOf(const std::vector<std::int32_t>& values) {
    Set set = START;
    for (auto level = static_cast<std::uint32_t>(order_.size()); level-- > 0;) {
        if (order_[level] == FREE)
            continue;
        pending_.push_back({values[order_[level]], set});
        set = finish(level, pending_.size() - 1);
    }
    return set;
}

template <class Answer>
DecisionDiagrams::Set DecisionDiagrams::remembered(const Question& question, const Answer& answer) {
    const std::uint64_t hash =
        scramble((std::uint64_t{question.one} << 32 | question.other) + question.relation * 0x9e3779b97f4a7c15);
    if (const Memo& memo = memos_[hash & (memos_.size() - 1)]; memo.question == question)
        return memo.answer;
    budget_.spend();
    const Set set = answer();
    memos_[hash & (memos_.size() - 1)] = {question, set};
    return set;
}

DecisionDiagrams::Set DecisionDiagrams::unite(Set one, Set other) {
    if (one == other || one == EMPTY || other == EMPTY)
        return std::max(one, other);
    return remembered({std::min(one, other), std::max(one, other), UNITING}, [&] {
        const std::uint32_t level = std::min(nodes_[one].level, nodes_[other].level);
        const std::size_t mark = pending_.size();
        for (std::uint32_t i = 0; i < edgeCount(one, level); ++i) {
            const Edge edge = edgeAt(one, level, i);
            const Set rest = unite(edge.rest, restOf(other, level, edge.value));
            pending_.push_back({edge.value, rest});
        }
        for (std::uint32_t i = 0; i < edgeCount(other, level); ++i)
            if (const Edge edge = edgeAt(other, level, i); restOf(one, level, edge.value) == EMPTY)
                pending_.push_back(edge);
        return finish(level, mark, {one, other});
    });
}

DecisionDiagrams::Set DecisionDiagrams::subtract(Set one, Set other) {
    if (one == other || one == EMPTY || other == EMPTY)
        return one == other ? EMPTY : one;
    return remembered({one, other, SUBTRACTING}, [&] {
        const std::uint32_t level = std::min(nodes_[one].level, nodes_[other].level);
        const std::size_t mark = pending_.size();
        for (std::uint32_t i = 0; i < edgeCount(one, level); ++i)
            if (const Edge edge = edgeAt(one, level, i);
                const Set rest = subtract(edge.rest, restOf(other, level, edge.value)))
                pending_.push_back({edge.value, rest});
        return finish(level, mark, {one});
    });
}

DecisionDiagrams::Set DecisionDiagrams::image(Set set, Relation relation) {
    if (set == EMPTY || relation == IDENTITY)
        return set;
    return remembered({set, EMPTY, relation}, [&] {
        const Link& link = links_[relation];
        const std::uint32_t level = std::min(nodes_[set].level, link.level);
        const Link& applied = link.level == level ? link : links_[IDENTITY];
        const std::size_t mark = pending_.size();
        Set written = EMPTY;
        for (std::uint32_t i = 0; i < edgeCount(set, level); ++i) {
            const Edge edge = edgeAt(set, level, i);
            const Set rest =
                applied.clause.admits(edge.value) ? image(edge.rest, &applied == &link ? link.rest : relation) : EMPTY;
            if (applied.clause.result)
                written = unite(written, rest);
            else if (rest != EMPTY)
                pending_.push_back({edge.value, rest});
        }
        if (written != EMPTY)
            pending_.push_back({applied.clause.result.value_or(0), written});
        return finish(level, mark, {set});
    });
}

std::uint32_t DecisionDiagrams::bundleOf(std::vector<Relation> relations) {
    sortUnique(relations);
    const auto [known, isNew] = bundleNumbers_.try_emplace(relations, bundles_.size());
    if (isNew) {
        std::uint32_t level = BOTTOM;
        for (const Relation relation : relations)
            level = std::min(level, links_[relation].level);
        bundles_.push_back({std::move(relations), level});
    }
    return known->second;
}

std::uint32_t DecisionDiagrams::bundleAfter(std::uint32_t bundle, std::int32_t value) {
    if (const auto known = bundles_[bundle].rest.find(value); known != bundles_[bundle].rest.end())
        return known->second;
    std::vector<Relation> left;
    for (const Relation relation : bundles_[bundle].relations)
        if (const Link& link = links_[relation]; link.level != bundles_[bundle].level)
            left.push_back(relation);
        else if (link.clause.admits(value))
            left.push_back(link.rest);
    const std::uint32_t rest = bundleOf(std::move(left));
    return bundles_[bundle].rest[value] = rest;
}

DecisionDiagrams::Set DecisionDiagrams::outside(Set set, std::uint32_t bundle, Extent extent) {
    if (set == EMPTY || bundles_[bundle].relations.empty())
        return set;
    if (bundles_[bundle].relations.front() == IDENTITY)
        return EMPTY;
    return remembered({set, bundle, extent == Extent::All ? EXCLUDING : SAMPLING}, [&] {
        const std::uint32_t level = std::min(nodes_[set].level, bundles_[bundle].level);
        const bool isTested = level == bundles_[bundle].level;
        const std::size_t mark = pending_.size();
        for (std::uint32_t i = 0; i < edgeCount(set, level) && (extent == Extent::All || pending_.size() == mark); ++i)
            if (const Edge edge = edgeAt(set, level, i);
                const Set rest = outside(edge.rest, isTested ? bundleAfter(bundle, edge.value) : bundle, extent))
                pending_.push_back({edge.value, rest});
        return finish(level, mark, {set});
    });
}

DecisionDiagrams::Set DecisionDiagrams::sources(Set set, Relation relation, Set goal) {
    if (set == EMPTY || goal == EMPTY)
        return EMPTY;
    if (relation == IDENTITY && set == goal)
        return set;
    return remembered({set, goal, relation}, [&] {
        const Link& link = links_[relation];
        const std::uint32_t level = std::min({nodes_[set].level, nodes_[goal].level, link.level});
        const Link& applied = link.level == level ? link : links_[IDENTITY];
        const std::size_t mark = pending_.size();
        for (std::uint32_t i = 0; i < edgeCount(set, level); ++i) {
            const Edge edge = edgeAt(set, level, i);
            const Set wanted = applied.clause.admits(edge.value)
                                   ? restOf(goal, level, applied.clause.result.value_or(edge.value))
                                   : EMPTY;
            if (const Set rest = sources(edge.rest, &applied == &link ? link.rest : relation, wanted))
                pending_.push_back({edge.value, rest});
        }
        return finish(level, mark, {set});
    });
}

std::vector<std::int32_t> DecisionDiagrams::pick(Set set) const {
    std::vector<std::int32_t> values = start_;
    while (set > START) {
        const Node& node = nodes_[set];
        std::int32_t& value = values[order_[node.level]];
        if (restOf(set, node.level, value) == EMPTY)
            value = edges_[node.first].value;
        set = restOf(set, node.level, value);
    }
    return values;
}

bool DecisionDiagrams::has(Set set, const std::vector<std::int32_t>& values) const {
    for (VariableId variable = 0; variable < values.size(); ++variable)
        if (values[variable] != start_[variable] && levels_[variable] == BOTTOM)
            return false;
    for (std::uint32_t level = 0; level < order_.size() && set != EMPTY; ++level)
        if (order_[level] != FREE)
            set = restOf(set, level, values[order_[level]]);
    return set == START;
}

double DecisionDiagrams::count(Set set) const {
    std::unordered_map<Set, double> counts{{EMPTY, 0}, {START, 1}};
    const std::function<double(Set)> countOf = [&](Set part) {
        if (const auto known = counts.find(part); known != counts.end())
            return known->second;
        double sum = 0;
        for (const Edge& edge : std::span(edges_).subspan(nodes_[part].first, nodes_[part].count))
            sum += countOf(edge.rest);
        return counts[part] = sum;
    };
    return countOf(set);
}

std::vector<std::vector<std::int32_t>> DecisionDiagrams::valuesIn(Set set) const {
    std::vector<std::vector<std::int32_t>> values =
        mapped(start_, [](std::int32_t value) { return std::vector{value}; });
    for (const Set part : partsOf(set))
        for (const Edge& edge : std::span(edges_).subspan(nodes_[part].first, nodes_[part].count))
            addOnce(values[order_[nodes_[part].level]], edge.value);
    return values;
}

std::vector<Layer> DecisionDiagrams::layersOf(Set set) const {
    std::vector<std::uint32_t> levels = mapped(partsOf(set), [this](Set part) { return nodes_[part].level; });
    sortUnique(levels);
    std::erase(levels, BOTTOM);
    std::vector<Layer> layers;
    std::vector<Set> parts{set};
    for (const std::uint32_t level : levels) {
        Layer& layer = layers.emplace_back(Layer{{order_[level]}});
        std::unordered_map<Set, std::uint32_t> numbers;
        std::vector<Set> rests;
        for (std::uint32_t part = 0; part < parts.size(); ++part) {
            for (std::uint32_t i = 0; i < edgeCount(parts[part], level); ++i) {
                const Edge edge = edgeAt(parts[part], level, i);
                const auto [number, isNew] = numbers.try_emplace(edge.rest, rests.size());
                if (isNew)
                    rests.push_back(edge.rest);
                layer.arcs.push_back({part, edge.value, number->second});
            }
        }
        parts = std::move(rests);
    }
    return layers;
}

std::vector<DecisionDiagrams::Set> DecisionDiagrams::partsOf(Set set) const {
    std::vector<Set> parts{set};
    std::unordered_set<Set> seen;
    for (std::size_t next = 0; next < parts.size();) {
        const Node& node = nodes_[parts[next++]];
        for (const Edge& edge : std::span(edges_).subspan(node.first, node.count))
            if (seen.insert(edge.rest).second)
                parts.push_back(edge.rest);
    }
    return parts;
}

void DecisionDiagrams::enrol(VariableId variable, std::size_t wanted) {
    if (levels_[variable] != BOTTOM)
        return;
    while (wanted < order_.size() && order_[wanted] != FREE)
        ++wanted;
    levels_[variable] = static_cast<std::uint32_t>(wanted);
    order_.resize(std::max(order_.size(), wanted + 1), FREE);
    order_[wanted] = variable;
}

DecisionDiagrams::Edge DecisionDiagrams::edgeAt(Set set, std::uint32_t level, std::uint32_t position) const {
    return nodes_[set].level == level ? edges_[nodes_[set].first + position] : Edge{start_[order_[level]], set};
}

DecisionDiagrams::Set DecisionDiagrams::restOf(Set set, std::uint32_t level, std::int32_t value) const {
    const Node& node = nodes_[set];
    if (node.level != level)
        return value == start_[order_[level]] ? set : EMPTY;
    const std::span<const Edge> edges = std::span(edges_).subspan(node.first, node.count);
    const auto edge = std::ranges::lower_bound(edges, value, {}, &Edge::value);
    return edge != edges.end() && edge->value == value ? edge->rest : EMPTY;
}

DecisionDiagrams::Set DecisionDiagrams::finish(std::uint32_t level, std::size_t mark,
                                               std::initializer_list<Set> operands) {
    const std::span<Edge> edges = std::span(pending_).subspan(mark);
    Set set = edges.empty() ? EMPTY : edges.front().rest;
    if (edges.size() > 1 || (edges.size() == 1 && edges.front().value != start_[order_[level]])) {
        if (!std::ranges::is_sorted(edges))
            std::ranges::sort(edges);
        // Most results are an operand again, which is in the processor's cache as the table is not.
        const auto* same = std::ranges::find_if(operands, [&](Set operand) { return isNode(operand, level, edges); });
        set = same != operands.end() ? *same : nodeFor(level, edges);
    }
    pending_.resize(mark);
    return set;
}

bool DecisionDiagrams::isNode(Set set, std::uint32_t level, std::span<const Edge> edges) const {
    const Node& node = nodes_[set];
    return node.level == level && std::ranges::equal(edges, std::span(edges_).subspan(node.first, node.count));
}

DecisionDiagrams::Set DecisionDiagrams::nodeFor(std::uint32_t level, std::span<const Edge> edges) {
    std::uint64_t wide = level;
    for (const Edge& edge : edges)
        wide = scramble(wide ^ std::bit_cast<std::uint64_t>(edge));
    const auto hash = static_cast<std::uint32_t>(wide);
    std::size_t position = hash & (table_.size() - 1);
    for (; table_[position].set != EMPTY; position = (position + 1) & (table_.size() - 1))
        if (table_[position].hash == hash && isNode(table_[position].set, level, edges))
            return table_[position].set;
    if (edges_.size() > MOST_EDGES && !budget_.isLifted())
        throw Budget::Spent();
    const auto set = static_cast<Set>(nodes_.size());
    table_[position] = {hash, set};
    nodes_.push_back({level, static_cast<std::uint32_t>(edges_.size()), static_cast<std::uint32_t>(edges.size())});
    append(edges_, edges);
    if (nodes_.size() * 4 > table_.size() * 3)
        growTables();
    return set;
}

void DecisionDiagrams::growTables() {
    for (const Slot& slot : std::exchange(table_, std::vector<Slot>(table_.size() * 2))) {
        std::size_t position = slot.hash & (table_.size() - 1);
        while (slot.set != EMPTY && table_[position].set != EMPTY)
            position = (position + 1) & (table_.size() - 1);
        if (slot.set != EMPTY)
            table_[position] = slot;
    }
    memos_.resize(std::min(table_.size() * 4, MOST_MEMOS));
}

} // namespace fogwalk::solver
