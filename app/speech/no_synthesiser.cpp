#include <QCoreApplication>

#include "app/speech/synthesiser.h"

namespace layon::speech {

tl::expected<std::unique_ptr<Synthesiser>, QString> deviceSynthesiser() {
    return tl::unexpected{QCoreApplication::translate("Speech", "This copy of Lay On was built with no voice.")};
}

}  // namespace layon::speech
