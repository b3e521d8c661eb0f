#include "app/studio/serve_form.h"

#include "app/server/gate.h"
#include "model/project/serving/consent.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace plotloom {

ServeForm::ServeForm(Studio& studio)
    : m_studio(studio), m_modes(new QButtonGroup(this)), m_chooseHint(makeHint()), m_studyHint(makeHint()),
      m_storiesPerStep(named(new QSpinBox, "storiesPerStep", Tr::tr("Stories in each step"))),
      m_book(named(new Picker({}), "servedBook", Tr::tr("Book"))),
      m_consent(named(new QPlainTextEdit, "consentText", Tr::tr("What readers agree to"))),
      m_otherConsent(makeButton("otherConsent", Tr::tr("Use the other version"))),
      m_network(named(new QCheckBox(Tr::tr("Phones and computers on my network")), "serveNetwork", {})),
      m_port(named(new QSpinBox, "servePort", Tr::tr("Port"))),
      m_publicUrl(named(new QLineEdit, "publicUrl", Tr::tr("Public address"))),
      m_typing(studio.document().newGesture())
{
    setProperty("role", "card");
    m_storiesPerStep->setRange(1, 100);
    m_storiesPerStep->setValue(ReadingRules().storiesPerStep);
    m_consent->setTabChangesFocus(true);
    m_consent->setMinimumHeight(80);
    m_otherConsent->setToolTip(Tr::tr("Two programs changed this text at once, and both versions were kept"));

    QVBoxLayout* column = stackIn(this, theme::largeGap - 4, theme::smallGap);
    column->addWidget(makeLabel(Tr::tr("What readers are told"), theme::Text::Title));
    addMode(ReadingMode::Choose, "serveChoose", Tr::tr("Stories chosen for each reader"), m_chooseHint);
    addMode(ReadingMode::Random, "serveRandom", Tr::tr("Random stories"),
            makeHint(Tr::tr("The best ratings to train a model on.")));
    addMode(ReadingMode::Study, "serveStudy", Tr::tr("The blind study"), m_studyHint);
    m_modes->button(int(ReadingMode::Choose))->setChecked(true);
    QLabel* stepLabel = makeLabel(m_storiesPerStep->accessibleName());
    column->addLayout(
        rowOf({makeLabel(m_book->accessibleName()), m_book, nullptr, stepLabel, m_storiesPerStep}));
    for (QWidget* ofStudy : QList<QWidget*>{stepLabel, m_storiesPerStep}) {
        ofStudy->setEnabled(false);
        connect(m_modes->button(int(ReadingMode::Study)), &QAbstractButton::toggled, ofStudy,
                &QWidget::setEnabled);
    }
    column->addSpacing(theme::smallGap);
    column->addWidget(makeLabel(m_consent->accessibleName(), theme::Text::Title));
    column->addWidget(
        makeHint(Tr::tr("Say who you are and how to reach you. After a change, readers are asked again.")));
    column->addWidget(m_consent, 1);
    column->addWidget(m_otherConsent, 0, Qt::AlignLeft);
    addReach();

    connect(m_consent, &QPlainTextEdit::textChanged, this, [this] {
        const QScopedValueRollback typing(m_isTyping, true);
        m_studio.document().commit(
            consentEdit(m_studio.project(), m_consent->toPlainText().left(longestConsent)), m_typing);
    });
    connect(m_otherConsent, &QPushButton::clicked, this,
            [this] { m_studio.document().commit(otherConsentEdit(m_studio.project())); });
}

void ServeForm::addMode(ReadingMode mode, const QString& objectName, const QString& text, QLabel* hint)
{
    auto* button = named(new QRadioButton(text), objectName, text);
    m_modes->addButton(button, int(mode));
    hint->setIndent(theme::largeGap + 2);
    layout()->addWidget(button);
    layout()->addWidget(hint);
}

void ServeForm::addReach()
{
    m_network->setToolTip(
        Tr::tr("Otherwise only this computer can open the page. The connection is not encrypted."));
    m_port->setRange(0, 65'535);
    m_port->setValue(server::usualPort);
    m_port->setSpecialValueText(Tr::tr("Any free"));
    m_port->setToolTip(
        Tr::tr("Browsers remember their readers only while the address and the port stay the same"));
    m_publicUrl->setPlaceholderText(Tr::tr("Only behind a proxy: https://…"));

    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addSpacing(theme::smallGap);
    column->addWidget(makeLabel(Tr::tr("Who else can reach it"), theme::Text::Title));
    column->addLayout(rowOf({m_network, nullptr, makeLabel(m_port->accessibleName()), m_port}));
    column->addLayout(rowOf({makeLabel(m_publicUrl->accessibleName()), m_publicUrl}));
}

void ServeForm::refresh()
{
    const Project& project = m_studio.project();
    const auto model = project.model(PluginKind::Stories, {});
    const bool hasModel = model.has_value();
    m_chooseHint->setText(
        hasModel ? Tr::tr("By “%1”, which goes on learning as ratings arrive.").arg(excerpt(model->name))
                 : Tr::tr("They are random until you have trained a story model."));
    m_studyHint->setText(
        hasModel ? Tr::tr("Four steps: random, chosen, chosen, random. Readers are not told which.")
                 : Tr::tr("It needs a story model. Collect ratings, then train one in Players."));
    m_modes->button(int(ReadingMode::Study))->setEnabled(hasModel);
    if (!hasModel && m_modes->checkedId() == int(ReadingMode::Study)) {
        m_modes->button(int(ReadingMode::Choose))->setChecked(true);
    }
    m_book->list(project.books, BookId{m_book->currentId()}, Tr::tr("Any book"));
    m_otherConsent->setVisible(hasOtherConsent(project));
    if (!m_isTyping && m_consent->toPlainText().trimmed() != consentText(project)) {
        const QSignalBlocker quiet(m_consent);
        m_consent->setPlainText(consentText(project));
        m_typing = m_studio.document().newGesture();
    }
}

Result<server::ServiceOptions> ServeForm::options() const
{
    server::ServiceOptions options;
    options.host = m_network->isChecked() ? "0.0.0.0" : options.host;
    options.port = m_port->value();
    options.reading = {ReadingMode(m_modes->checkedId()), m_storiesPerStep->value()};
    options.models.stories.book = m_book->currentId() == 0 ? QString() : m_book->currentText();
    if (m_publicUrl->text().trimmed().isEmpty()) {
        return options;
    }
    return server::parseWebAddress(m_publicUrl->text()).map([&](const QUrl& url) {
        options.publicUrls = {url};
        return options;
    });
}

} // namespace plotloom
