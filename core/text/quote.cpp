#include "core/text/quote.h"

namespace layon {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    char previous = 0;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        if (letter != '\n' && letter != '\r')
            quoted += letter;
        else if (letter == '\r' || previous != '\r')  // CRLF is one line end.
            quoted += "\\n";
        previous = letter;
    }
    return quoted + '"';
}

}  // namespace layon
