#include "views/write/details_pane.h"

#include "model/story/style_labels.h"
#include "model/story/tags.h"
#include "views/common/live_text.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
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
    : BookPane(studio), m_tags(named(new QLineEdit, "tags", Tr::tr("Tags"))),
      m_chapter(named(new QLineEdit, "chapter", Tr::tr("Chapter"))),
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
    leaveUndoToDocument(m_tags);
    leaveUndoToDocument(m_chapter);
    connect(m_tags, &QLineEdit::editingFinished, this, &DetailsPane::commitTags);
    connect(m_chapter, &QLineEdit::editingFinished, this, [this] {
        if (passage() && m_chapter->isModified()) {
            Passage changed = *passage();
            changed.chapter = m_chapter->text().simplified();
            m_chapter->setModified(false);
            editPassage(Tr::tr("Change chapter"), changed);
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
    showInField(m_tags, tagsOf(shown, false).join(' '), isAnother);
    showInField(m_chapter, shown.chapter, isAnother);
    m_isPinned->setChecked(shown.tags.contains(pinnedTag));
    for (const auto& [style, weight] : m_styles.asKeyValueRange()) {
        const QSignalBlocker blocker(weight);
        weight->setValue(int(std::lround(100 * std::clamp(shown.styles.value(style), 0.0, 1.0))));
    }
}

void DetailsPane::commitTags()
{
    static const QRegularExpression separator(R"([\s,]+)");
    if (passage() && m_tags->isModified()) {
        Passage changed = *passage();
        changed.tags = tagsOf(changed, true) + m_tags->text().split(separator, Qt::SkipEmptyParts);
        changed.tags.removeDuplicates();
        m_tags->setModified(false);
        editPassage(Tr::tr("Edit tags"), changed);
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
