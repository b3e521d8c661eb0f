#include "app/studio/main_window.h"
#include "app/studio/project_page.h"
#include "app/studio/workspaces.h"
#include "model/core/source_file.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QScreen>

#include <iostream>

namespace {

using namespace plotloom;

constexpr int badInput = 1;
constexpr int wrongCall = 2;

int fail(const QString& message, int status)
{
    std::cerr << message.toStdString() << '\n';
    return status;
}

/// Saves the window once it has its content, then quits.
void takeScreenshot(MainWindow& window, const QString& file)
{
    QObject::connect(&window, &MainWindow::openFailed, &window,
                     [](const Diagnostic& why) { QApplication::exit(fail(why.toText(), badInput)); });
    auto* timer = new QTimer(&window);
    // Idle twice in a row, since a result may ask for a layout and that for more work.
    QObject::connect(timer, &QTimer::timeout, &window, [&window, file, wasIdle = false]() mutable {
        if (std::exchange(wasIdle, window.jobs().isIdle()) && wasIdle) {
            QApplication::exit(window.grab().save(file)
                                   ? 0
                                   : fail(Tr::tr("%1: The picture cannot be saved.").arg(file), badInput));
        }
    });
    timer->start(20);
}

/// Qt would abort without a display. Pictures and --help need none, so those run off screen.
bool useOffscreenIfHeadless()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        return qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
    return false;
}

/// Gives the exit status, and the arguments to start again with if the user asked for that.
int runWindow(const QCommandLineParser& parser, std::optional<QStringList>& restart)
{
    const Registry registry(Registry::installedFolder());
    MainWindow window(registry);
    if (!parser.isSet("screenshot")) {
        window.resize(window.size().boundedTo(window.screen()->availableSize()));
    }
    QObject::connect(&window, &MainWindow::restartRequested, &window,
                     [&] { restart = window.page() ? QStringList(window.windowFilePath()) : QStringList(); });
    window.show();
    if (parser.isSet("screenshot")) {
        takeScreenshot(window, parser.value("screenshot"));
    }
    if (parser.isSet("import")) {
        QObject::connect(
            &window, &MainWindow::opened, &window,
            [&] { window.page()->projectActions().importFile(parser.value("import")); },
            Qt::SingleShotConnection);
    }
    if (!parser.positionalArguments().isEmpty()) {
        window.openProject(parser.positionalArguments().constFirst(), parser.value("view"));
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const bool isHeadless = useOffscreenIfHeadless();
    QApplication application(argc, argv);
    treatFileSizeLimitAsFullDisk();
    QApplication::setApplicationName("plotloom-studio");
    QApplication::setApplicationDisplayName("Plotloom");
    QApplication::setApplicationVersion(PLOTLOOM_VERSION);
    QApplication::setDesktopFileName("plotloom-studio");
    const Preferences preferences = Preferences::load();
    if (!preferences.language.isEmpty() && QLocale(preferences.language).language() != QLocale().language()) {
        QLocale::setDefault(QLocale(preferences.language));
    }
    installTranslations(application);

    QStringList views;
    for (const WorkspaceEntry& entry : workspaces()) {
        views += entry.views;
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Stories and missions that adapt to each player."));
    parser.addPositionalArgument("PROJECT", Tr::tr("The project file"), "[PROJECT]");
    parser.addOptions({{"view", Tr::tr("The workspace to open: %1").arg(views.join(", ")), "NAME"},
                       {"import", Tr::tr("Import a table, or open a book for review"), "FILE"},
                       {"screenshot", Tr::tr("Save a picture of the window and exit"), "FILE.png"}});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments())) {
        return fail(parser.errorText(), wrongCall);
    }
    parser.process(application);
    if ((parser.isSet("view") && !views.contains(parser.value("view"))) ||
        parser.positionalArguments().size() > 1) {
        return fail(Tr::tr("Give at most one project, and one of these views: %1.").arg(views.join(", ")),
                    wrongCall);
    }
    if (isHeadless && !parser.isSet("screenshot")) {
        return fail(Tr::tr("There is no display. Use --screenshot, or the plotloom command."), badInput);
    }

    theme::apply(preferences);
    memory::setEnabled(!parser.isSet("screenshot"));
    std::optional<QStringList> restart;
    const int status = runWindow(parser, restart);
    if (restart) {
        QProcess::startDetached(QApplication::applicationFilePath(), *restart);
    }
    return status;
}
