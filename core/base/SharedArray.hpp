#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <vector>

namespace fogwalk {

/// An endless array of default values that is copied in constant time.
///
/// Copies share their pages until one of them writes, and then only that page is duplicated. A copy may be read on
/// another thread while the original changes.
template <class T>
class SharedArray {
public:
    /// The element at `index`. The reference lasts until the next edit.
    const T& operator[](std::size_t index) const {
        const Page* page = pageAt(index / PAGE_SIZE);
        return page ? (*page)[index % PAGE_SIZE] : blank;
    }

    /// The element at `index`, made private to this copy so that it can be changed.
    T& edit(std::size_t index) {
        Directory& pages = own(pages_);
        if (pages.size() <= index / PAGE_SIZE)
            pages.resize(index / PAGE_SIZE + 1);
        return own(pages[index / PAGE_SIZE])[index % PAGE_SIZE];
    }

    /// Whether all elements are equal. Shared pages cost nothing to compare.
    bool operator==(const SharedArray& other) const {
        for (std::size_t page = 0; page < std::max(pageCount(), other.pageCount()); ++page) {
            if (pageAt(page) == other.pageAt(page))
                continue;
            for (std::size_t i = page * PAGE_SIZE; i < (page + 1) * PAGE_SIZE; ++i)
                if ((*this)[i] != other[i])
                    return false;
        }
        return true;
    }

private:
    static constexpr std::size_t PAGE_SIZE = 128;         ///< Elements in a page.
    using Page = std::array<T, PAGE_SIZE>;                ///< The unit of sharing.
    using Directory = std::vector<std::shared_ptr<Page>>; ///< All pages; a null one holds default values.

    /// How many pages the directory lists.
    std::size_t pageCount() const { return pages_ ? pages_->size() : 0; }
    /// The page with that number, or null if it was never written.
    const Page* pageAt(std::size_t number) const { return number < pageCount() ? (*pages_)[number].get() : nullptr; }

    /// Makes `part` exist and belong to this array alone.
    template <class Part>
    static Part& own(std::shared_ptr<Part>& part) {
        if (!part)
            part = std::make_shared<Part>();
        else if (part.use_count() > 1)
            part = std::make_shared<Part>(*part);
            // Orders our write after the reads of a thread that has just let go of its copy.
#ifdef __SANITIZE_THREAD__ // It does not understand fences. Dropping a copy acquires too, at a higher cost.
        std::shared_ptr<Part>(part).reset();
#else
        std::atomic_thread_fence(std::memory_order_acquire);
#endif
        return *part;
    }

    static inline const T blank{};     ///< What an unwritten element reads as.
    std::shared_ptr<Directory> pages_; ///< Null until the first edit.
};

} // namespace fogwalk
