#include "app/cli/describe/describe.h"
#include "model/core/source_file.h"

#include <iostream>

/// Usage: plotloom-describe VERSION MANUAL_PAGE BASH_COMPLETION
int main(int argc, char** argv)
{
    using namespace plotloom;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QList<cli::Command> commands = cli::allCommands();
    const auto written =
        writeFile(arguments.value(2), cli::manualPage(commands, arguments.value(1)).toUtf8()).and_then([&] {
            return writeFile(arguments.value(3), cli::bashCompletion(commands).toUtf8());
        });
    if (!written) {
        std::cerr << written.error().toText().toStdString() << '\n';
    }
    return written ? 0 : 1;
}
