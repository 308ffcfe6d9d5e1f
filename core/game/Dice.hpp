#pragma once

#include "core/base/Random.hpp"
#include "core/game/AccessObserver.hpp"

namespace fogwalk {

/// The throws of a turn. They come from a generator, unless an observer is listening, who then decides each.
class Dice {
public:
    /// Throws with `random`, which must outlive this.
    explicit Dice(Random& random, AccessObserver* observer = nullptr) : random_(random), observer_(observer) {}

    /// A number from `least` to `most`, which is not less.
    int between(int least, int most) const {
        if (!isDecided())
            return random_.between(least, most);
        const std::size_t above = observer_->choose(static_cast<std::size_t>(std::int64_t{most} - least + 1));
        return static_cast<int>(least + static_cast<std::int64_t>(above));
    }

    /// True in `percent` of a hundred throws.
    bool chance(int percent) const {
        if (!isDecided())
            return random_.chance(percent);
        return percent >= 100 || (percent > 0 && observer_->choose(2) == 0);
    }

    /// One of `options`, which must have some.
    template <class Key>
    Key pick(const std::vector<Key>& options) const {
        return options[static_cast<std::size_t>(between(0, static_cast<int>(options.size()) - 1))];
    }

private:
    /// Whether the observer decides.
    bool isDecided() const { return observer_ && observer_->isListening(); }

    Random& random_;           ///< Decides in play.
    AccessObserver* observer_; ///< May be null.
};

} // namespace fogwalk
