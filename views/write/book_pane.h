#pragma once

#include "views/common/studio.h"

#include <QFrame>

namespace plotloom {

/// A part of the Write workspace that follows the current book and passage, and works only while it is shown.
class BookPane : public QFrame {
public:
    explicit BookPane(Studio& studio);

protected:
    Studio& studio() const { return m_studio; }
    /// There is one whenever a pane is shown.
    const Book& book() const { return *m_studio.currentBook(); }
    /// Null when none is selected.
    const Passage* passage() const;
    /// Commits a new state of the selected passage.
    void editPassage(const QString& description, const Passage& passage, int gesture = 0);

    /// `isAnother` says that the selection has moved on since the last call.
    virtual void refresh(bool isAnother) = 0;
    void refreshIfShown();

    void showEvent(QShowEvent* event) override;

private:
    Studio& m_studio;
    std::pair<BookId, PassageId> m_shown;
};

} // namespace plotloom
