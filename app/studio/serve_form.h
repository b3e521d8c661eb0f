#pragma once

#include "app/server/service.h"
#include "views/common/studio.h"

#include <QFrame>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace plotloom {

class Picker;

/// What readers are to be told and asked, and who can reach them. The consent text is kept in the project.
class ServeForm : public QFrame {
public:
    explicit ServeForm(Studio& studio);

    void refresh();
    /// Without a token.
    Result<server::ServiceOptions> options() const;

private:
    void addMode(ReadingMode mode, const QString& objectName, const QString& text, QLabel* hint);
    void addReach();

    Studio& m_studio;
    QButtonGroup* m_modes;
    QLabel* m_chooseHint;
    QLabel* m_studyHint;
    QSpinBox* m_storiesPerStep;
    Picker* m_book;
    QPlainTextEdit* m_consent;
    QPushButton* m_otherConsent;
    QCheckBox* m_network;
    QSpinBox* m_port;
    QLineEdit* m_publicUrl;
    int m_typing; ///< The gesture that makes one undo step of it.
    bool m_isTyping = false;
};

} // namespace plotloom
