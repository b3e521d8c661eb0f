#include "app/cli/command_line.h"

#include "model/core/source_file.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace plotloom;
    QCoreApplication application(argc, argv);
    treatFileSizeLimitAsFullDisk();
    installTranslations(application);

    const Registry registry(Registry::installedFolder());
    const auto status =
        cli::runCommandLine(QCoreApplication::arguments().mid(1), registry, std::cin, std::cout, std::cerr);
    if (!std::cout.flush()) {
        std::cerr << Tr::tr("The output could not be written in full.").toStdString() << '\n';
        return cli::BadInput;
    }
    return status;
}
