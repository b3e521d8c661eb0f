#include "model/project/missions/domain_drafts.h"

#include "model/mission/domain_text.h"
#include "model/mission/generator.h"

#include <QCryptographicHash>

namespace plotloom {
namespace {

const QString domainDraftKind = "domain-draft";

QString domainDigest(const Project& project)
{
    const QString source = project.domains.isEmpty() ? QString() : project.domains.last().source;
    return QCryptographicHash::hash(source.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Expects the same of everyone on everything, which leaves the search only the story to care about.
class LevelSkillModel : public SkillModel {
public:
    explicit LevelSkillModel(double performance) : m_performance(performance) {}

    PlayerState foldIn(std::span<const Turn> /*history*/) const override { return {}; }
    std::vector<Prediction> forecast(const PlayerState& /*player*/,
                                     std::span<const Attempt> plan) const override
    {
        return {plan.size(), Prediction{m_performance}};
    }
    QByteArray save() const override { return {}; }

private:
    double m_performance;
};

} // namespace

std::optional<Record> openDomainDraft(const Project& project)
{
    for (const Record& draft : project.recordsOf(domainDraftKind)) {
        if (draft.contents["base"] == domainDigest(project)) {
            return draft;
        }
    }
    return std::nullopt;
}

QList<Record> shelvedDomainDrafts(const Project& project)
{
    QList<Record> drafts = project.recordsOf(domainDraftKind);
    drafts.removeAll(openDomainDraft(project).value_or(Record()));
    return drafts;
}

Edit shelvingEdit(const QString& name, const QString& text)
{
    return addition({}, Record{newId<RecordId>(), domainDraftKind, name, {{"text", text}}});
}

QString textOfDraft(const Record& draft)
{
    return draft.contents["text"].toString();
}

std::optional<QString> domainTextToEdit(const Project& project)
{
    if (const auto draft = openDomainDraft(project)) {
        return textOfDraft(*draft);
    }
    return project.domains.isEmpty() ? std::nullopt : std::optional(project.domains.last().source);
}

Edit domainEdit(const Project& project, const QString& text)
{
    Edit edit{Tr::tr("Edit domain")};
    if (text == domainTextToEdit(project)) {
        return edit;
    }
    const StoredDomain before =
        project.domains.isEmpty() ? StoredDomain{newId<DomainId>()} : project.domains.last();
    Exchange<Record> drafts;
    if (const auto draft = openDomainDraft(project)) {
        drafts.before += *draft;
    }
    if (const auto domain = readDomain(text).domain) {
        edit.changes += Exchange<StoredDomain>{project.domains, {{before.id, domain->name, text}}};
    } else {
        drafts.after += Record{drafts.before.isEmpty() ? newId<RecordId>() : drafts.before.first().id,
                               domainDraftKind,
                               before.name,
                               {{"base", domainDigest(project)}, {"text", text}}};
    }
    if (drafts.before != drafts.after) {
        edit.changes += drafts;
    }
    return edit;
}

Result<Mission> sampleMission(const Domain& domain, Seed seed, Progress& progress)
{
    const double usual = domain.performance.fromUnit(0.75);
    SkillPredictor predictor{std::make_shared<LevelSkillModel>(usual), {}, domain.measure};
    for (const TaskType& task : domain.tasks) {
        predictor.tasks.add(task.id);
    }
    return generateMissions(domain, {ChallengeForecaster(domain, predictor, {})},
                            {.curves = {{.keys = {{0, usual}}}}, .seed = seed}, progress)
        .map([](const QList<Mission>& missions) { return missions.first(); });
}

} // namespace plotloom
