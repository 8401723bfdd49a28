#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <variant>

namespace layon {

template <typename T, typename... Alternatives>
consteval std::size_t indexAmong(const std::variant<Alternatives...>* /*variant*/) {
    constexpr std::array isIt{std::is_same_v<T, Alternatives>...};
    std::size_t index = 0;
    while (index < isIt.size() && !isIt[index]) ++index;
    return index;
}

// A std::variant of fifty alternatives adds seconds of compiling to every file that makes, copies or destroys one.
// This is such a variant, with those members compiled once, in wide_variant.cpp.
template <typename Variant>
class WideVariant : public Variant {
    template <typename T>
    static constexpr std::size_t indexOf = indexAmong<T>(static_cast<const Variant*>(nullptr));

public:
    template <typename T>
        requires(indexOf<T> < std::variant_size_v<Variant>)
    WideVariant(T alternative) : WideVariant(indexOf<T>, &alternative) {}

    WideVariant();
    WideVariant(const WideVariant& other);
    WideVariant(WideVariant&& other) noexcept;
    WideVariant& operator=(const WideVariant& other);
    WideVariant& operator=(WideVariant&& other) noexcept;
    ~WideVariant();

private:
    WideVariant(std::size_t index, void* alternative);
};

}  // namespace layon
