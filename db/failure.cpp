#include "db/failure.h"

namespace layon::db {

Failure failureFor(const Refusal& refusal) {
    return {Fault::Refused, QString::fromStdString(explain(refusal)), refusal};
}

}  // namespace layon::db
