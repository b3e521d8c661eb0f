#include "plugins/process/remote_model.h"

#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/core/limits.h"
#include "model/core/parallel.h"
#include "model/extension/programs.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <numeric>

namespace plotloom::process {
namespace {

/// Well above any rating or performance, which limits::magnitude bounds, and with a square that is finite.
constexpr double largestNumber = limits::magnitude * 1e50;

bool isAbsent(const QJsonValue& value)
{
    return value.isNull() || value.isUndefined();
}

std::optional<std::vector<double>> optionalNumbersIn(const QJsonValue& value)
{
    return isAbsent(value) ? std::vector<double>() : numbersIn(value);
}

bool isSoundSummary(const QJsonValue& summary)
{
    const QJsonValue correlation = summary["error_correlation"];
    const auto hasPlayer = [](const QJsonValue& type) { return numbersIn(type["player"]).has_value(); };
    const QJsonArray types = summary["types"].toArray();
    return (summary.isObject() || isAbsent(summary)) && optionalNumbersIn(summary["losses"]) &&
           optionalNumbersIn(summary["task_biases"]) && rowsIn(summary["task_factors"]) &&
           rowsIn(summary["time_factors"]) && std::all_of(types.begin(), types.end(), hasPlayer) &&
           (isAbsent(correlation) || (correlation.toDouble(-1) >= 0 && correlation.toDouble() <= 1));
}

int timeoutOf(const QVariant& value)
{
    return value.toInt() > 0 ? std::min(value.toInt(), longestTimeoutSeconds) : usualTimeoutSeconds;
}

/// The program runs in another folder than its user.
QJsonObject withWholePaths(Settings settings)
{
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        if (setting.key().endsWith("_file") && !setting->toString().isEmpty()) {
            *setting = QFileInfo(setting->toString()).absoluteFilePath();
        }
    }
    return QJsonObject::fromVariantMap(settings);
}

} // namespace

std::optional<std::vector<double>> numbersIn(const QJsonValue& value)
{
    const QJsonArray array = value.toArray();
    std::vector<double> numbers;
    numbers.reserve(size_t(array.size()));
    for (const QJsonValue number : array) {
        if (!number.isDouble() || std::abs(number.toDouble()) > largestNumber) {
            return std::nullopt;
        }
        numbers.push_back(number.toDouble());
    }
    return value.isArray() ? std::optional(numbers) : std::nullopt;
}

std::optional<std::vector<std::vector<double>>> rowsIn(const QJsonValue& value)
{
    std::vector<std::vector<double>> rows;
    for (const QJsonValue entry : value.toArray()) {
        const auto row = numbersIn(entry);
        if (!row || (!rows.empty() && row->size() != rows.front().size())) {
            return std::nullopt;
        }
        rows.push_back(*row);
    }
    return value.isArray() || isAbsent(value) ? std::optional(rows) : std::nullopt;
}

RemoteModel::RemoteModel(Program program, QJsonValue state, QJsonObject summary)
    : m_program(std::move(program)), m_state(std::move(state)), m_summary(std::move(summary)),
      m_seats(threadCount())
{
}

Result<std::unique_ptr<RemoteModel>> RemoteModel::train(Program program, const QJsonObject& data,
                                                        const Settings& settings, Seed seed,
                                                        Progress& progress)
{
    program.timeoutSeconds = timeoutOf(settings[timeoutSetting]);
    return catchingBackendFailure([&]() -> Result<std::unique_ptr<RemoteModel>> {
        auto session = std::make_unique<Session>(program, &progress);
        const QJsonValue state = session->call(
            "train", {{"data", data}, {"settings", withWholePaths(settings)}, {"seed", qint64(seed)}},
            &progress);
        const QJsonValue summary = session->call("load", {{"model", state}}, &progress);
        if (!isSoundSummary(summary)) {
            session->rejectResult(Tr::tr("null, or a summary of the model whose tables hold only numbers"));
        }
        auto model = std::make_unique<RemoteModel>(program, state, summary.toObject());
        model->m_idle.push_back(std::move(session));
        return model;
    });
}

std::unique_ptr<RemoteModel> RemoteModel::load(Program program, const QByteArray& saved)
{
    const QJsonObject json = QJsonDocument::fromJson(saved).object();
    if (json["protocol"] != protocolVersion || !json.contains("model") || !isSoundSummary(json["summary"])) {
        return nullptr;
    }
    program.timeoutSeconds = timeoutOf(json["timeout"].toVariant());
    return std::make_unique<RemoteModel>(std::move(program), json["model"], json["summary"].toObject());
}

QByteArray RemoteModel::save() const
{
    return QJsonDocument(QJsonObject{{"protocol", protocolVersion},
                                     {"timeout", m_program.timeoutSeconds},
                                     {"model", m_state},
                                     {"summary", m_summary}})
        .toJson(QJsonDocument::Compact);
}

std::unique_ptr<Session> RemoteModel::takeSession() const
{
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        std::unique_ptr<Session> session = std::move(m_idle.back());
        m_idle.pop_back();
        return session;
    }
    auto session = std::make_unique<Session>(m_program, nullptr);
    session->call("load", {{"model", m_state}});
    return session;
}

template <typename Read>
auto RemoteModel::ask(const QString& call, const QJsonObject& arguments, const Read& read) const
{
    constexpr int glanceMs = 50;
    while (!m_seats.tryAcquire(1, glanceMs)) {
        stopIfCancelled();
    }
    const QSemaphoreReleaser seat(m_seats);
    std::unique_ptr<Session> session = takeSession();
    auto answer = read(session->call(call, arguments), *session);
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(session));
    return answer;
}

PlayerState RemoteModel::foldIn(const QJsonArray& history) const
{
    return ask("fold_in", {{"history", history}}, [](const QJsonValue& result, Session& session) {
        const auto player = numbersIn(result);
        if (!player) {
            session.rejectResult(Tr::tr("a list of numbers within ±10¹⁵⁰"));
        }
        return *player;
    });
}

std::vector<Prediction> RemoteModel::predict(const PlayerState& player, const QJsonArray& queries) const
{
    if (queries.isEmpty()) {
        return {};
    }
    const auto read = [&](const QJsonValue& result, Session& session) {
        const auto values = numbersIn(result["values"]);
        const auto deviations = optionalNumbersIn(result["deviations"]);
        if (!values || std::ssize(*values) != queries.size() || !deviations ||
            (!deviations->empty() &&
             (deviations->size() != values->size() || std::ranges::min(*deviations) < 0))) {
            session.rejectResult(
                Tr::tr("as many “values” within ±10¹⁵⁰ as there are queries (%1), and likewise any "
                       "“deviations”, none below zero")
                    .arg(queries.size()));
        }
        std::vector<Prediction> predictions(values->size());
        for (size_t i = 0; i < predictions.size(); ++i) {
            predictions[i] = {(*values)[i],
                              deviations->empty() ? std::nullopt : std::optional((*deviations)[i])};
        }
        return predictions;
    };
    return ask("predict", {{"player", arrayOf(player)}, {"queries", queries}}, read);
}

std::vector<double> RemoteModel::factorsIn(const QJsonValue& value, Session& session) const
{
    const auto factors = optionalNumbersIn(value);
    size_t usual = 0;
    if (!factors || (!factors->empty() && !m_factorCount.compare_exchange_strong(usual, factors->size()) &&
                     usual != factors->size())) {
        session.rejectResult(Tr::tr("factors within ±10¹⁵⁰, as many for each player and each query"));
    }
    return *factors;
}

RemoteModel::Inspection RemoteModel::inspect(const PlayerState& player) const
{
    return ask("inspect", {{"player", arrayOf(player)}}, [&](const QJsonValue& result, Session& session) {
        auto shares = optionalNumbersIn(result["mixture"]);
        const double sum = shares ? std::reduce(shares->begin(), shares->end()) : 0;
        if (!shares || std::ssize(*shares) != m_summary["types"].toArray().size() ||
            (!shares->empty() && (sum <= 0 || std::ranges::min(*shares) < 0))) {
            session.rejectResult(Tr::tr("a “mixture” with one share for each of the model’s types"));
        }
        std::ranges::for_each(*shares, [&](double& share) { share /= sum; });
        const QJsonValue bias = result["bias"];
        return Inspection{factorsIn(result["factors"], session), *shares,
                          bias.isDouble() ? std::optional(bias.toDouble()) : std::nullopt};
    });
}

std::vector<double> RemoteModel::loadings(const QJsonArray& query) const
{
    return ask("loadings", {{"query", query}},
               [&](const QJsonValue& result, Session& session) { return factorsIn(result, session); });
}

} // namespace plotloom::process
