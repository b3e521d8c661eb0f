#pragma once

#include "views/write/book_pane.h"

class QCheckBox;
class QSpinBox;

namespace plotloom {

class LiveLine;

/// The selected passage's tags, chapter and play styles.
class DetailsPane : public BookPane {
public:
    explicit DetailsPane(Studio& studio);

private:
    void refresh(bool isAnother) override;
    void commitTags();

    LiveLine* m_tags;
    LiveLine* m_chapter;
    QCheckBox* m_isPinned;
    QMap<QString, QSpinBox*> m_styles;
    int m_styling = 0;
};

/// The passage with a tag added or taken off.
Passage withTag(Passage passage, const QString& tag, bool hasTag);

} // namespace plotloom
