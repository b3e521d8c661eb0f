#include "app/studio/banner.h"

#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace plotloom {
namespace {

/// As high as its text, up to some lines. So a program's long output cannot push the window off the screen.
class FewLines : public QScrollArea {
public:
    explicit FewLines(QLabel* text)
    {
        setObjectName("bannerText");
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        setWidgetResizable(true);
        setWidget(text);
        text->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override { return hintOfLines(9); }
    QSize minimumSizeHint() const override { return hintOfLines(3); }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QScrollArea::resizeEvent(event);
        updateGeometry();
    }

private:
    QSize hintOfLines(int most) const
    {
        return {0, std::min(widget()->heightForWidth(width()), most * fontMetrics().lineSpacing())};
    }
};

} // namespace

Banner::Banner() : m_icon(new QLabel), m_text(makeLabel()), m_scroller(new FewLines(m_text))
{
    setProperty("role", "banner");
    m_text->setObjectName("banner");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* dismiss = makeButton("dismiss", Tr::tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::largeGap, theme::gap, theme::gap, theme::gap);
    row->setSpacing(theme::gap);
    row->addWidget(m_icon);
    row->addWidget(m_scroller, 1);
    // Without an alignment, a button's fixed height would be the most that the row may have.
    row->addWidget(dismiss, 0, Qt::AlignVCenter);
    hide();
}

void Banner::report(const Diagnostics& diagnostics)
{
    m_reported = diagnostics;
    constexpr int mostShown = 3;
    QStringList texts;
    for (const Diagnostic& diagnostic : diagnostics.mid(0, mostShown)) {
        texts += diagnostic.toText().replace("\n  ", "\n");
    }
    if (diagnostics.size() > mostShown) {
        texts += Tr::tr("And %n more.", nullptr, int(diagnostics.size()) - mostShown);
    }
    m_text->setText(texts.join('\n'));
    m_scroller->updateGeometry();
    m_icon->setPixmap(theme::icon(diagnostics.value(0).severity).pixmap(22));
    for (const auto& [code, button] : m_offers.asKeyValueRange()) {
        button->setVisible(code == diagnostics.value(0).code);
    }
    setVisible(!diagnostics.isEmpty());
}

void Banner::offer(const QString& code, QAction* action)
{
    QPushButton* button = makeButton(action);
    button->hide();
    auto* row = static_cast<QBoxLayout*>(layout());
    row->insertWidget(row->count() - 1, button, 0, Qt::AlignVCenter);
    m_offers.insert(code, button);
}

} // namespace plotloom
