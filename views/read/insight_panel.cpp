#include "views/read/insight_panel.h"

#include "views/common/widgets.h"
#include "views/read/bar_list.h"
#include "views/read/sitting.h"

#include <QScrollArea>

namespace plotloom {
namespace {

QLayout* titled(const QString& title, const QString& toolTip, BarList* bars)
{
    QLabel* heading = makeLabel(title, theme::Text::Strong);
    heading->setToolTip(plainToolTip(toolTip));
    bars->setAccessibleName(title);
    auto* area = new QScrollArea;
    area->setWidget(bars);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(title);
    // Five rows, whatever their number, so that nothing jumps as the story goes on.
    area->setFixedHeight(5 * bars->rowHeight());
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::smallGap);
    column->addWidget(heading);
    column->addWidget(area);
    return column;
}

} // namespace

InsightPanel::InsightPanel(const QString& suffix)
    : m_plan(makeLabel({}, theme::Text::Strong)), m_why(makeHint()), m_warnings(makeHint()),
      m_branches(new BarList("branches" + suffix, theme::colours().accent)),
      m_mixture(new BarList("mixture" + suffix, theme::colours().contrast))
{
    setProperty("role", "footer");
    m_plan->setObjectName("plan" + suffix);
    m_plan->setWordWrap(true);
    m_plan->setToolTip(Tr::tr("On the graph, filled passages have been told. Outlined ones are the plan, "
                              "which each rating may change."));
    m_why->setObjectName("why" + suffix);
    m_why->setAlignment(Qt::AlignTop);
    m_why->setMinimumHeight(2 * m_why->fontMetrics().lineSpacing());
    m_warnings->setFont(theme::font(theme::Text::Small));

    auto* charts = new QHBoxLayout;
    charts->setSpacing(theme::largeGap);
    charts->addLayout(titled(Tr::tr("Branches ahead"),
                             Tr::tr("The predicted rating of the best story along each open branch. Whiskers "
                                    "reach one standard deviation to either side."),
                             m_branches),
                      3);
    charts->addLayout(titled(Tr::tr("What kind of reader"),
                             Tr::tr("The mixture of the model's player types that fits the ratings so far."),
                             m_mixture),
                      2);
    QVBoxLayout* layout = stackIn(this, theme::largeGap - 4, theme::smallGap);
    layout->addWidget(m_plan);
    layout->addWidget(m_why);
    layout->addSpacing(theme::smallGap);
    layout->addLayout(charts);
    layout->addWidget(m_warnings);
}

void InsightPanel::describe(const Sitting& sitting)
{
    const Reading& reading = sitting.reading();
    const ReadingNotes& notes = sitting.notes();
    m_plan->setText(
        (reading.passage().isEnding() ? Tr::tr("Arrived at “%1”, predicted %2")
                                      : Tr::tr("Heading for “%1”, predicted %2"))
            .arg(excerpt(reading.book().nameOf(notes.plan.path.last())), plotloom::describe(notes.planned)));
    if (!reading.isPersonalised()) {
        m_plan->setText(Tr::tr("Nothing is predicted without a model"));
    }
    m_why->setText(Tr::tr("Why “%1”? %2").arg(excerpt(reading.passage().name), notes.why));
    m_warnings->setText(inOneLine(sitting.warnings()));
    m_warnings->setVisible(!sitting.warnings().isEmpty());
    showBranches(sitting);
    showMixture(sitting);
}

void InsightPanel::showBranches(const Sitting& sitting)
{
    const Scale scale = sitting.reading().scale();
    const ReadingNotes& notes = sitting.notes();
    if (!sitting.reading().isPersonalised()) {
        m_branches->setBars({}, Tr::tr("Not ranked yet."));
        return;
    }
    QList<BarList::Bar> bars;
    for (const ReadingNotes::Option& option : notes.ahead) {
        bars += BarList::Bar{option.label + option.remarks,
                             plotloom::describe(option.story),
                             Tr::tr("%1\nAfter the next passage: %2\nBest story, ending on “%3”: %4")
                                 .arg(option.label, plotloom::describe(option.next), option.ending,
                                      plotloom::describe(option.story)),
                             scale.toUnit(option.story.value),
                             option.story.deviation.value_or(0) / scale.span(),
                             option.passage == notes.plan.path.value(sitting.reading().steps().size())};
    }
    m_branches->setBars(bars, Tr::tr("The story ends here."));
}

void InsightPanel::showMixture(const Sitting& sitting)
{
    const std::vector<double>& shares = sitting.notes().mixture;
    QList<BarList::Bar> bars;
    for (const double share : shares) {
        const QString name = sitting.typeNames().value(bars.size());
        bars += BarList::Bar{name, Tr::tr("%1%").arg(qRound(100 * share)), name, share,
                             0,    share == std::ranges::max(shares)};
    }
    m_mixture->setBars(bars, sitting.reading().isPersonalised() ? Tr::tr("This model has no player types.")
                                                                : Tr::tr("Not known yet."));
}

} // namespace plotloom
