#include "app/server/service.h"

#include "app/server/gate.h"
#include "app/server/listener.h"
#include "app/server/rate_limiter.h"
#include "app/server/routes.h"
#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/project/file/project_file.h"

namespace plotloom::server {
namespace {

const QMap<QString, QString> headersOfEveryReply{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
     "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"}};

Result<void> checkNamedThings(const Project& project, const ServiceOptions& options)
{
    for (const QString& name : options.models.names) {
        if (!namesOf(project.models).contains(name)) {
            return failure("unknown-model", name, Tr::tr("The project has no such model."),
                           Tr::tr("List its models with: plotloom info PROJECT"));
        }
    }
    if (options.reading.mode == ReadingMode::Study && !project.model(PluginKind::Stories, {})) {
        return failure("no-model", {}, Tr::tr("The study needs a story model."),
                       Tr::tr("Collect ratings of random stories first, and train a model on them."));
    }
    const QString& book = options.models.stories.book;
    return book.isEmpty() ? Result<void>() : project.book(book).map([](const Book& /*found*/) {});
}

class RunningService : public Service {
public:
    RunningService(const QString& path, const Project& project, const Registry& registry,
                   const ServiceOptions& options, std::unique_ptr<Listener> listener)
        : m_log(options.log), m_project(path, project, registry, options.models, options.log),
          m_gate{options.token, listener->isLoopback(), options.publicUrls, options.gameOrigins},
          m_routes(readerRoutes(m_project, options.reading) + gameRoutes(m_project, registry, m_stopping)),
          m_listener(std::move(listener))
    {
        m_listener->start([this](const Request& request) { return answer(request); });
    }

    ~RunningService() override { m_stopping.cancel(); }

    QString address() const override { return m_listener->address(); }

    QStringList apiRoutes() const override
    {
        QStringList names;
        for (const Route& route : m_routes) {
            if (route.access == Access::Game) {
                names += route.method + ' ' + route.path;
            }
        }
        return names;
    }

private:
    Reply answer(const Request& request)
    {
        const auto found = std::ranges::find(m_routes, request.path, &Route::path);
        const Route* route = found == m_routes.end() ? nullptr : &*found;
        const auto result = admit(request, route).and_then([&] { return run(request, *route); });
        Reply reply = result ? *result : errorReply(result.error());
        reply.headers.insert(headersOfEveryReply);
        if (route && reply.status == 405) {
            reply.headers["Allow"] = route->method;
        }
        if (route && route->access == Access::Game && m_gate.isFromWebGame(request)) {
            reply.headers["Access-Control-Allow-Origin"] = request.headers.value("origin");
            reply.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type";
            reply.headers["Access-Control-Max-Age"] = "600";
        }
        return reply;
    }

    Result<void> admit(const Request& request, const Route* route)
    {
        const Access access = route ? route->access : Access::Anyone;
        if (auto passed =
                checkRate(request, access).and_then([&] { return m_gate.checkHost(request); }).and_then([&] {
                    return m_gate.checkOrigin(request, access);
                });
            !passed) {
            return passed;
        }
        if (!route) {
            return failure("no-route", excerpt(request.path), Tr::tr("There is nothing at this address."),
                           Tr::tr("The API is described at /openapi.json."));
        }
        if (request.method == "OPTIONS") {
            return {};
        }
        if (request.method != route->method) {
            return failure("bad-method", request.method,
                           Tr::tr("This address takes only %1.").arg(route->method));
        }
        return access == Access::Game ? m_gate.checkToken(request) : Result<void>();
    }

    /// Those who have shown who they are have allowances of their own, so they can share an address.
    Result<void> checkRate(const Request& request, Access access)
    {
        bool isAllowed = false;
        if (access == Access::Game && m_gate.checkToken(request)) {
            isAllowed = m_gameRate.allows({});
        } else if (const QString player = access == Access::Reader ? knownReader(request) : QString();
                   !player.isEmpty()) {
            isAllowed = m_readerRate.allows(player);
        } else {
            const bool mayJoin = access == Access::Reader && request.method == "POST";
            isAllowed = (mayJoin ? m_joinRate : m_strangerRate).allows(request.address);
        }
        if (isAllowed) {
            return {};
        }
        return failure("too-fast", {}, Tr::tr("Too many requests have come too quickly."),
                       Tr::tr("Wait a second and try again."));
    }

    QString knownReader(const Request& request) const
    {
        const RemoteReader reader(*m_project.snapshot(), request.credential(), {});
        return reader.isKnown() ? reader.player() : QString();
    }

    Result<Reply> run(const Request& request, const Route& route)
    {
        if (request.method == "OPTIONS") {
            return Reply{.status = 204, .headers = {{"Allow", route.method}}};
        }
        Result<Reply> result;
        try {
            // So that a backend's program that hangs does not hold up a stop.
            const CancelScope scope(&m_stopping);
            result = route.answer(request);
        } catch (const BackendFailure& error) {
            result = Failure(error.diagnostic);
            result.error().code = "backend-failed";
        } catch (const std::exception& error) {
            result = failure("internal", route.path, QString::fromUtf8(error.what()));
        }
        if (result) {
            return result;
        }
        static const QStringList faultsOfAReader{"bad-json", "bad-field", "bad-rating", "out-of-step",
                                                 "unknown-reader"};
        const bool isHidden = route.access != Access::Game && !faultsOfAReader.contains(result.error().code);
        if ((isHidden || errorReply(result.error()).status >= 500) && m_logRate.allows(result.error().code)) {
            m_log(result.error());
            m_project.models().reload();
        }
        // Readers learn nothing of the project's files, books or models.
        return isHidden ? failure("unavailable", {}, Tr::tr("No story can be told just now.")) : result;
    }

    ServedModels::Log m_log;
    ServedProject m_project;
    Gate m_gate;
    Progress m_stopping;
    RateLimiter m_gameRate{1'000, 2'000};
    RateLimiter m_readerRate{20, 100};
    RateLimiter m_joinRate{2, 600};
    RateLimiter m_strangerRate{100, 4'000};
    RateLimiter m_logRate{1, 1};
    const QList<Route> m_routes;
    /// Last, so that no request outlasts the rest.
    std::unique_ptr<Listener> m_listener;
};

} // namespace

Result<std::shared_ptr<Service>> Service::start(const QString& path, const Registry& registry,
                                                ServiceOptions options)
{
    const auto project = readProjectFile(path);
    auto listener =
        project.and_then([&](const Project& read) { return checkNamedThings(read, options); }).and_then([&] {
            return Listener::bind(options.host, options.port, options.limits);
        });
    if (!listener) {
        return failure(listener);
    }
    // As in the paper, all who take part in a study meet the same model.
    options.models.retrainsStories = options.reading.mode != ReadingMode::Study;
    return std::make_shared<RunningService>(path, *project, registry, options, std::move(*listener));
}

} // namespace plotloom::server
