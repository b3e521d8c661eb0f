#include "model/analysis/stability.h"

#include "model/analysis/matching.h"

namespace plotloom::analysis {
namespace {

constexpr double stableMatch = 0.9;
constexpr double stableOverlap = 0.75;
constexpr double doubtfulMatch = 0.7;
constexpr double doubtfulOverlap = 0.5;

/// Without what all players agree on, which would make any two types look alike.
Vectors signaturesOf(const FactorSpace& space)
{
    const std::vector<double> everyone = space.profiles.meanRow();
    Vectors signatures(space.types.size(), space.probes.size());
    for (qsizetype type = 0; type < signatures.count(); ++type) {
        std::ranges::transform(space.types[type].profile, everyone, signatures.edit(type).begin(),
                               std::minus());
    }
    return signatures;
}

/// Pairs them off so that matches and overlaps add up to the most.
QList<Counterpart> pairOff(qsizetype count, qsizetype others,
                           const std::function<Counterpart(int, int)>& compare)
{
    Vectors scores(count, others);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < others; ++column) {
            const Counterpart pair = compare(row, column);
            scores.edit(row)[column] = pair.match + pair.overlap;
        }
    }
    QList<Counterpart> pairs;
    for (const int column : bestMatching(scores)) {
        pairs += column == noIndex ? Counterpart() : compare(int(pairs.size()), column);
    }
    return pairs;
}

double averageOf(const QList<Counterpart>& counterparts, double Counterpart::* number)
{
    std::vector<double> values;
    std::ranges::transform(counterparts, std::back_inserter(values), number);
    return meanOf(values);
}

Verdict verdictOf(double match, double overlap)
{
    if (match >= stableMatch && overlap >= stableOverlap) {
        return Verdict::Stable;
    }
    return match >= doubtfulMatch && overlap >= doubtfulOverlap ? Verdict::Doubtful : Verdict::Unstable;
}

/// A type or a factor, with what became of it.
struct Finding {
    QString name;
    int number = 0;
    bool isType = false;
    QList<Counterpart> counterparts;

    double match() const { return averageOf(counterparts, &Counterpart::match); }
    double lowest() const { return std::ranges::min(counterparts, {}, &Counterpart::match).match; }
    double overlap() const { return averageOf(counterparts, &Counterpart::overlap); }
    Verdict verdict() const { return verdictOf(match(), isType ? overlap() : 1); }
};

QList<Finding> findingsOf(const FactorSpace& space, const Stability& stability)
{
    QList<Finding> findings;
    for (int type = 0; type < space.types.size(); ++type) {
        findings += Finding{space.types[type].name, type + 1, true, stability.ofType(type)};
    }
    const int first = space.hasBaseline ? 1 : 0;
    for (int factor = first; factor < space.probeLoadings.width(); ++factor) {
        const int number = factor + 1 - first;
        findings += Finding{Tr::tr("Factor %1").arg(number), number, false, stability.ofFactor(factor)};
    }
    return findings;
}

QString stabilityTitle(const Stability& stability)
{
    const int runs = int(stability.runs.size());
    return stability.isOnHalves
               ? Tr::tr("Stability over %n other seed(s), each on half of the players", nullptr, runs)
               : Tr::tr("Stability over %n other seed(s)", nullptr, runs);
}

} // namespace

Rerun matchSpaces(const FactorSpace& reference, const FactorSpace& other, Seed seed)
{
    Vectors shared(reference.types.size(), other.types.size());
    for (qsizetype player = 0; player < reference.typeOf.size() && !shared.isEmpty(); ++player) {
        ++shared.edit(reference.typeOf[player])[other.typeOf[player]];
    }
    const Vectors ours = signaturesOf(reference);
    const Vectors theirs = signaturesOf(other);
    const auto compareTypes = [&](int a, int b) {
        const double either =
            double(reference.types[a].members.size() + other.types[b].members.size()) - shared[a][b];
        return Counterpart{b, congruence(ours[a], theirs[b]), shared[a][b] / std::max(either, 1.0)};
    };
    const Vectors ourLoadings = reference.probeLoadings.transposed();
    const Vectors theirLoadings = other.probeLoadings.transposed();
    const auto compareFactors = [&](int a, int b) {
        return Counterpart{b, std::abs(correlation(ourLoadings[a], theirLoadings[b]))};
    };
    return {seed, pairOff(ours.count(), theirs.count(), compareTypes),
            pairOff(ourLoadings.count(), theirLoadings.count(), compareFactors)};
}

QList<Counterpart> Stability::ofType(qsizetype type) const
{
    QList<Counterpart> counterparts;
    for (const Rerun& run : runs) {
        counterparts += run.types.value(type);
    }
    return counterparts;
}

QList<Counterpart> Stability::ofFactor(qsizetype factor) const
{
    QList<Counterpart> counterparts;
    for (const Rerun& run : runs) {
        counterparts += run.factors.value(factor);
    }
    return counterparts;
}

Verdict verdictOnType(const QList<Counterpart>& counterparts)
{
    return Finding{.isType = true, .counterparts = counterparts}.verdict();
}

QString verdictName(Verdict verdict)
{
    return QStringList{Tr::tr("stable"), Tr::tr("doubtful"), Tr::tr("unstable")}.at(int(verdict));
}

LinkedFigure stabilityFigure(const FactorSpace& space, const Stability& stability)
{
    Figure figure{stabilityTitle(stability), {Tr::tr("Match")}, {Tr::tr("Type or factor")}};
    Series means{Tr::tr("Mean"), Series::Mark::Bars};
    Series runs{Tr::tr("Each seed"), Series::Mark::Points};
    for (const Finding& finding : findingsOf(space, stability)) {
        const auto place = double(means.data.size());
        figure.up.categories += finding.name;
        means.data += Datum{finding.match(), place, {}, verdictName(finding.verdict())};
        for (qsizetype run = 0; run < stability.runs.size(); ++run) {
            runs.data += Datum{
                finding.counterparts[run].match, place, {}, Tr::tr("Seed %1").arg(stability.runs[run].seed)};
        }
    }
    figure.series = {means, runs};
    LinkedFigure chart{.figure = figure, .players = space.players.names};
    for (const int type : space.typeOf) {
        chart.marks += FigurePoint{0, type};
    }
    return chart;
}

TextTable stabilityTable(const FactorSpace& space, const Stability& stability)
{
    TextTable table{stabilityTitle(stability),
                    {Tr::tr("Type or factor"), Tr::tr("Mean match"), Tr::tr("Lowest"), Tr::tr("Same players"),
                     Tr::tr("Verdict")}};
    table.localColumns = {1, 2, 3};
    for (const Finding& finding : findingsOf(space, stability)) {
        table.rows += QStringList{finding.name, twoDecimals(finding.match()), twoDecimals(finding.lowest()),
                                  finding.isType ? twoDecimals(finding.overlap()) : QString(u'–'),
                                  verdictName(finding.verdict())};
    }
    table.note =
        Tr::tr("Stable means a match of %1 or more and, for a type, a share of %2 of the same players. "
               "Some methods turn their factors freely, so types can be stable where factors are not.")
            .arg(twoDecimals(stableMatch), twoDecimals(stableOverlap));
    return table;
}

QJsonArray stabilityToJson(const FactorSpace& space, const Stability& stability)
{
    QJsonArray json;
    for (const Finding& finding : findingsOf(space, stability)) {
        QJsonArray runs;
        for (qsizetype run = 0; run < stability.runs.size(); ++run) {
            runs += QJsonObject{{"seed", qint64(stability.runs[run].seed)},
                                {"match", finding.counterparts[run].match}};
        }
        QJsonObject entry{
            {finding.isType ? "type" : "factor", finding.number},
            {"name", finding.name},
            {"match", finding.match()},
            {"verdict", QStringList{"stable", "doubtful", "unstable"}.at(int(finding.verdict()))},
            {"runs", runs}};
        if (finding.isType) {
            entry["overlap"] = finding.overlap();
        }
        json += entry;
    }
    return json;
}

} // namespace plotloom::analysis
