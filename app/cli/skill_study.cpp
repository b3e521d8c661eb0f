#include "app/cli/command.h"

namespace plotloom::cli {

Command skillStudy()
{
    return {.run = [](const Call& /*call*/) -> Result<void> {
        return failure("bad-setting", {}, Tr::tr("There is no study of this kind."));
    }};
}

} // namespace plotloom::cli
