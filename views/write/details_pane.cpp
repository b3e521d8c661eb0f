#include "views/write/details_pane.h"

#include "model/story/style_labels.h"
#include "model/story/tags.h"
#include "views/common/live_line.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRegularExpression>
#include <QSpinBox>

namespace plotloom {

namespace {

/// The tags that have tick boxes of their own, or the others.
QStringList tagsOf(const Passage& passage, bool haveBoxes)
{
    QStringList tags = passage.tags;
    tags.removeIf([&](const QString& tag) { return (tag == endingTag || tag == pinnedTag) != haveBoxes; });
    return tags;
}

} // namespace

DetailsPane::DetailsPane(Studio& studio)
    : BookPane(studio), m_tags(new LiveLine("tags", Tr::tr("Tags"))),
      m_chapter(new LiveLine("chapter", Tr::tr("Chapter"))),
      m_isPinned(new QCheckBox(Tr::tr("Keep its number in a gamebook")))
{
    m_tags->setPlaceholderText(Tr::tr("Words, with spaces between"));
    m_chapter->setPlaceholderText(Tr::tr("None", "chapter"));
    m_isPinned->setObjectName("isPinned");
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, theme::gap, theme::smallGap, 0);
    form->addRow(m_tags->accessibleName(), m_tags);
    form->addRow(m_chapter->accessibleName(), m_chapter);
    form->addRow(m_isPinned);
    form->addRow(makeLabel(Tr::tr("How much it suits each play style"), theme::Text::Strong));
    for (const QString& style : playStyles()) {
        QSpinBox* weight = m_styles[style] = named(new QSpinBox, "style:" + style, playStyleName(style));
        weight->setRange(0, 100);
        weight->setSingleStep(10);
        weight->setSuffix(QLocale().percent());
        weight->setKeyboardTracking(false);
        leaveUndoToDocument(weight->findChild<QLineEdit*>());
        form->addRow(playStyleName(style), weight);
        connect(weight, &QSpinBox::valueChanged, this, [this, style](int percent) {
            Passage changed = *passage();
            changed.styles[style] = percent / 100.0;
            editPassage(Tr::tr("Edit play styles"), changed, m_styling);
        });
    }
    connect(m_tags, &LiveLine::edited, this, &DetailsPane::commitTags);
    connect(m_chapter, &LiveLine::edited, this, [this, &studio] {
        if (passage()) {
            Passage changed = *passage();
            changed.chapter = m_chapter->text().simplified();
            editPassage(Tr::tr("Change chapter"), changed, m_chapter->gesture(studio.document()));
        }
    });
    connect(m_isPinned, &QCheckBox::clicked, this, [this](bool isPinned) {
        editPassage(Tr::tr("Pin number"), withTag(*passage(), pinnedTag, isPinned));
    });
}

void DetailsPane::refresh(bool isAnother)
{
    const Passage shown = passage() ? *passage() : Passage();
    m_styling = isAnother ? studio().document().newGesture() : m_styling;
    m_tags->showText(tagsOf(shown, false).join(' '), isAnother);
    m_chapter->showText(shown.chapter, isAnother);
    m_isPinned->setChecked(shown.tags.contains(pinnedTag));
    for (const auto& [style, weight] : m_styles.asKeyValueRange()) {
        const QSignalBlocker blocker(weight);
        weight->setValue(int(std::lround(100 * std::clamp(shown.styles.value(style), 0.0, 1.0))));
    }
}

void DetailsPane::commitTags()
{
    static const QRegularExpression separator(R"([\s,]+)");
    if (passage()) {
        Passage changed = *passage();
        changed.tags = tagsOf(changed, true) + m_tags->text().split(separator, Qt::SkipEmptyParts);
        changed.tags.removeDuplicates();
        editPassage(Tr::tr("Edit tags"), changed, m_tags->gesture(studio().document()));
    }
}

Passage withTag(Passage passage, const QString& tag, bool hasTag)
{
    passage.tags.removeAll(tag);
    if (hasTag) {
        passage.tags += tag;
    }
    return passage;
}

} // namespace plotloom
