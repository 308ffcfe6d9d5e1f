#pragma once

#include "core/solver/Footprint.hpp"
#include "core/solver/NumberDomain.hpp"

#include <functional>
#include <map>

namespace fogwalk::solver {

/// Finds the NumberDomain of each counter and property, of the score, of the purse and of the turn.
class NumberAnalysis {
public:
    /// Says whether an effect can change anything that matters.
    using Filter = std::function<bool(const Effect&)>;

    /// Works on `world`, which must outlive it.
    explicit NumberAnalysis(const World& world) : world_(world) {}

    /// Notes the tests of `footprint`.
    void readTests(const Footprint& footprint);
    /// Notes how the active ones of `effects` change numbers, after they have `justSet` those counters.
    void readChanges(const Effects& effects, const Filter& isActive, std::set<std::size_t> justSet = {});
    /// Notes that up to that `amount` of money can be found.
    void readWindfall(int amount) { domains_[{Subject::Money}].add(amount); }
    /// Notes that all things with a value can be bought and sold.
    void readTrade();
    /// Notes where the numbers start, once all else has been read. Gives the ids of those that are beyond what can
    /// be tried.
    std::vector<std::string> finish();

    /// How one of the numbers is tested and changed.
    const NumberDomain& domainOf(Subject subject, std::size_t index) const;

private:
    /// Notes how `count`, which is one of `effects`, changes its number.
    void readCount(const effect::Count& count, const Effects& effects, std::set<std::size_t>& justSet);
    const World& world_;                     ///< What is analysed.
    std::map<Access, NumberDomain> domains_; ///< See `domainOf`.
    std::set<const Effects*> reading_;       ///< The lists that are being read, as a status may inflict itself.
};

} // namespace fogwalk::solver
