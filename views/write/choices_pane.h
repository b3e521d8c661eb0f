#pragma once

#include "views/write/book_pane.h"

class QCheckBox;
class QLabel;
class QListWidget;

namespace plotloom {

class CodeField;

/// The selected passage's choices, and the condition of the one that is picked.
class ChoicesPane : public BookPane {
    Q_OBJECT

public:
    explicit ChoicesPane(Studio& studio);

    void pickChoiceTo(PassageId target);

Q_SIGNALS:
    void followed(const QString& target);
    void linkWanted();
    void redirectWanted(const QString& target);

private:
    void refresh(bool isAnother) override;
    void showPicked(bool isAnother);
    void editPicked(const QString& description, const std::function<void(Choice&)>& change, int gesture = 0);
    /// Null when there is none.
    const Choice* picked() const;

    QStringList m_targets; ///< Of the choices that are listed.
    QListWidget* m_list;
    QLabel* m_none;
    CodeField* m_condition;
    QCheckBox* m_isSecret;
    QList<QWidget*> m_forPicked;
};

} // namespace plotloom
