#include "model/drama/reading_notes.h"

#include "model/drama/told_text.h"

namespace plotloom {
namespace {

QString whyTheBest(const Reading& reading, const Branch& taken, const Branch& other)
{
    const QString name = reading.steps().size() == 1 && other.best.book != taken.best.book
                             ? reading.manager().book(other.best.book).name
                             : reading.book().nameOf(other.next);
    const QString own = twoDecimals(reading.scale().clamp(taken.best.predicted));
    const QString rival = twoDecimals(reading.scale().clamp(other.best.predicted));
    if (other.best.predicted > taken.best.predicted) {
        return (other.best.isRead && !taken.best.isRead
                    ? Tr::tr("“%1” promised more, but this reader has read every story that way.")
                    : Tr::tr("“%1” promised more, but that story goes round in circles."))
            .arg(name);
    }
    return own == rival
               ? Tr::tr("It was no worse than “%1”: both promised %2.").arg(name, own)
               : Tr::tr("It led to the best story: %1, against %2 by way of “%3”.").arg(own, rival, name);
}

QString why(const Reading& reading)
{
    const Reading::Step& step = reading.steps().last();
    if (reading.steering() == Steering::Random) {
        return Tr::tr("It was drawn at random, whatever the reader likes.");
    }
    if (!reading.isPersonalised() && step.branches.size() != 1) {
        return step.branches.isEmpty() ? Tr::tr("It was drawn at random, whatever the reader likes.")
                                       : Tr::tr("The reader chose it.");
    }
    if (step.branches.size() == 1) {
        return reading.steps().size() == 1 ? Tr::tr("It is the only opening.")
                                           : Tr::tr("It was the only way on.");
    }
    if (reading.steering() == Steering::Guide && reading.steps().size() > 1) {
        const qsizetype rank =
            std::ranges::find(step.branches, step.passage, &Branch::next) - step.branches.begin();
        return Tr::tr("The reader chose it. It was ranked %1 of %2.").arg(rank + 1).arg(step.branches.size());
    }
    return whyTheBest(reading, step.branches[0], step.branches[1]);
}

QString remarksOn(const Branch& branch, const Passage& from)
{
    const auto isInPlainSight = [&](const Choice& choice) {
        return choice.to == branch.next && !choice.isSecret;
    };
    QStringList remarks;
    if (std::ranges::none_of(from.choices, isInPlainSight)) {
        remarks += Tr::tr("secret");
    }
    if (branch.best.isRead) {
        remarks += Tr::tr("already read");
    } else if (branch.goesRound) {
        remarks += Tr::tr("goes round again");
    }
    return remarks.isEmpty() ? QString() : QString(" (%1)").arg(remarks.join(", "));
}

} // namespace

ReadingNotes ReadingNotes::of(const Reading& reading)
{
    const DramaManager& manager = reading.manager();
    const Book& book = reading.book();
    const Story soFar = reading.soFar();
    const QList<Branch> branches = reading.branches();
    ReadingNotes notes;
    for (const Branch& branch : branches) {
        notes.ahead += Option{
            branch.next,
            labelOfChoice(book, soFar.path, branch.next),
            manager.predictor().predict(reading.taste(), soFar.toPrefix() << PlotPoint{book.id, branch.next}),
            manager.assess(reading.taste(), branch.best),
            book.nameOf(branch.best.path.last()),
            remarksOn(branch, reading.passage())};
    }
    if (!reading.isPersonalised()) {
        std::ranges::sort(notes.ahead, {}, [&](const Option& option) {
            return std::ranges::find(reading.passage().choices, option.passage, &Choice::to);
        });
    }
    notes.plan =
        branches.isEmpty() || reading.steering() == Steering::Random ? reading.plan() : branches.first().best;
    notes.planned = manager.assess(reading.taste(), notes.plan);
    notes.why = plotloom::why(reading);
    notes.choices = labelsOfChoices(book, soFar.path);
    for (qsizetype step = 0; step < soFar.path.size(); ++step) {
        if (notes.choices[step] == book.nameOf(soFar.path[step])) {
            notes.choices[step].clear();
        }
    }
    notes.mixture = manager.predictor().model().mixture(reading.taste());
    return notes;
}

QString describe(const Prediction& prediction)
{
    const QString value = twoDecimals(prediction.value);
    return prediction.deviation ? QString("%1 ± %2").arg(value, twoDecimals(*prediction.deviation)) : value;
}

} // namespace plotloom
