#include "app/cli/command.h"
#include "app/cli/story_options.h"
#include "app/server/gate.h"
#include "app/server/service.h"
#include "model/core/source_file.h"
#include "model/project/serving/consent.h"

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

namespace plotloom::cli {
namespace {

using server::ServiceOptions;

/// Turns the first SIGINT or SIGTERM into a return from wait(). A second ends the program at once.
class StopSignals {
public:
    StopSignals()
    {
        hasArrived = false;
        handleWith([](int /*signal*/) { hasArrived = true; });
    }
    ~StopSignals() { handleWith(SIG_DFL); }

    static void wait()
    {
        // A flag is all that a handler may portably touch.
        while (!hasArrived) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        handleWith(SIG_DFL);
    }

private:
    static void handleWith(void (*handler)(int))
    {
        std::signal(SIGINT, handler);
        std::signal(SIGTERM, handler);
    }

    static inline std::atomic<bool> hasArrived = false;
};

Result<void> readWebAddresses(const QStringList& texts, QList<QUrl>& urls)
{
    for (const QString& text : texts) {
        const auto url = server::parseWebAddress(text);
        if (!url) {
            return failure(url);
        }
        urls += *url;
    }
    return {};
}

Result<void> readConsent(const QString& path, QString& consent)
{
    return readSourceFile(path, 4 * longestConsent)
        .and_then(decodeText)
        .and_then([&](const QString& text) -> Result<void> {
            consent = text.trimmed();
            if (consent.isEmpty() || consent.size() > longestConsent) {
                return failure("bad-consent", path,
                               Tr::tr("A consent text has from 1 to %1 characters.").arg(longestConsent),
                               Tr::tr("Write in plain text what readers are asked to agree to."));
            }
            return {};
        });
}

Result<ServiceOptions> serviceOptionsOf(const Call& call)
{
    // In the order of ReadingMode.
    const qsizetype mode = QStringList{"choose", "random", "study"}.indexOf(call.text("--mode"));
    ServiceOptions options;
    options.host = call.has("--host") ? call.text("--host") : options.host;
    options.port = int(call.number("--port", options.port));
    options.reading.mode = ReadingMode(std::max<qsizetype>(mode, 0));
    options.reading.storiesPerStep = int(call.number("--stories-per-step", options.reading.storiesPerStep));
    options.reading.seed = call.seed();
    options.models.names = call.texts("--model");
    options.models.stories = storyOptionsOf(call);
    options.models.retrainEvery =
        std::chrono::seconds(call.number("--retrain", options.models.retrainEvery.count()));
    return readWebAddresses(call.texts("--public-url"), options.publicUrls)
        .and_then([&] { return readWebAddresses(call.texts("--allow-origin"), options.gameOrigins); })
        .and_then([&] {
            return call.has("--consent") ? readConsent(call.text("--consent"), options.reading.consent)
                                         : Result<void>();
        })
        .and_then([&] {
            return call.has("--token-file") ? server::tokenInFile(call.text("--token-file"))
                                            : Result<QByteArray>(server::newToken());
        })
        .map([&](const QByteArray& token) {
            options.token = token;
            return options;
        });
}

Result<void> serveProject(const Call& call)
{
    auto options = serviceOptionsOf(call);
    if (!options) {
        return failure(options);
    }
    // The address is the first line, even for a script that takes both outputs as one.
    std::mutex terminal;
    std::optional<Diagnostics> heldBack = Diagnostics();
    options->log = [&](const Diagnostic& diagnostic) {
        const std::scoped_lock lock(terminal);
        if (heldBack) {
            *heldBack += diagnostic;
        } else {
            call.report({diagnostic});
        }
    };
    const StopSignals stopSignals;
    const auto service = server::Service::start(call.text("PROJECT"), call.registry(), *options);
    if (!service) {
        return failure(service);
    }
    {
        const std::scoped_lock lock(terminal);
        call.print((*service)->address());
        if (!call.has("--token-file")) {
            call.print("token: " + QString::fromLatin1(options->token));
        }
        call.flush();
        call.report(*std::exchange(heldBack, std::nullopt));
    }
    StopSignals::wait();
    return {};
}

} // namespace

QList<Command> serveCommands()
{
    using Type = Parameter::Type;
    const QList<Parameter> own{
        projectParameter(),
        wholeNumber("--port", Tr::tr("The port; 0 picks a free one (default %1)").arg(server::usualPort), 0,
                    65'535),
        {"--host", Tr::tr("The IP address to listen on; 0.0.0.0 lets other machines in (default 127.0.0.1)")},
        {"--public-url", Tr::tr("An address under which a proxy passes requests on"), Type::Repeated},
        {"--allow-origin", Tr::tr("The address of a web game that may use the API"), Type::Repeated},
        {"--token-file",
         Tr::tr(
             "The file with the API's token, which is made if it is missing (default: print a new token)")},
        {.names = "--mode",
         .help =
             Tr::tr("The page tells personalised stories (default), random ones, or runs the blind study"),
         .choices = {"choose", "random", "study"}},
        wholeNumber("--stories-per-step", Tr::tr("In each of the study's four steps (default 5)"), 1, 100),
        {"--consent", Tr::tr("A text file for readers to agree to (default: the project's text)")},
        wholeNumber("--retrain", Tr::tr("Seconds between retrainings; 0 for none (default 60)"), 0,
                    1'000'000),
        {"--model", Tr::tr("A story or skill model to use (default: the newest of each)"), Type::Repeated},
        seedParameter()};
    return {{"serve", Tr::tr("Serve a page for readers and an API for games, until interrupted"),
             own + storyParameters(), serveProject}};
}

} // namespace plotloom::cli
