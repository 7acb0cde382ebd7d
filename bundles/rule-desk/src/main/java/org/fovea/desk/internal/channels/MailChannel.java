package org.fovea.desk.internal.channels;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.fovea.api.source.Document;
import org.fovea.desk.internal.actions.Action;
import org.fovea.support.SettingValues;

/** Sends an action as a plain-text mail. */
final class MailChannel implements Channel {
    private static final String UTF_8 = "UTF-8";

    private final MailServer server;
    private final InternetAddress from;
    private final Recipients recipients;

    MailChannel(SettingValues values, Path home) {
        server = MailServer.of(values, home);
        recipients = new Recipients(values);
        try {
            InternetAddress given = new InternetAddress(values.text("from", ""), true);
            from = new InternetAddress(given.getAddress(), given.getPersonal(), UTF_8);
        } catch (AddressException | IOException e) {
            throw new IllegalArgumentException("from must be a mail address", e);
        }
    }

    @Override
    public void admit(String to, String owner) throws UndeliverableException {
        recipients.of(to, owner);
    }

    @Override
    public void deliver(Action action) throws IOException {
        List<InternetAddress> to = recipients.of(action.to(), action.owner());
        Session session = Session.getInstance(server.properties());
        boolean sent = false;
        try (Transport transport = new SMTPTransport(session, null)) {
            MimeMessage message = compose(session, action, to);
            transport.connect(server.host(), server.port(), server.user(), server.password());
            transport.sendMessage(message, message.getAllRecipients());
            sent = true;
        } catch (MessagingException e) {
            // A farewell that fails takes nothing back.
            if (!sent) {
                throw explained(e);
            }
        }
    }

    private MimeMessage compose(Session session, Action action, List<InternetAddress> to) throws MessagingException {
        MimeMessage message = new MimeMessage(session);
        message.setFrom(from);
        message.setRecipients(Message.RecipientType.TO, to.toArray(InternetAddress[]::new));
        message.setSubject(action.subject(), UTF_8);
        message.setText(action.text(), UTF_8);
        message.setHeader("Auto-Submitted", "auto-generated");
        message.saveChanges();
        // The same on each try, so that a mailbox can drop a repeat.
        String digest = new Document("", (action.id() + action.json()).getBytes(StandardCharsets.UTF_8)).sha256();
        String address = from.getAddress();
        message.setHeader(
                "Message-ID", "<" + digest.substring(0, 32) + address.substring(address.lastIndexOf('@')) + ">");
        return message;
    }

    /** The library's own messages name the host. */
    private static IOException explained(MessagingException failure) {
        List<Throwable> causes = Stream.iterate((Throwable) failure, cause -> cause != null, Throwable::getCause)
                .toList();
        if (failure instanceof SendFailedException refused) {
            return refusal(refused);
        }
        String why;
        if (failure instanceof AuthenticationFailedException) {
            why = "the mail server refused the login";
        } else if (causes.stream().anyMatch(SocketTimeoutException.class::isInstance)) {
            why = "the mail server did not answer in time";
        } else if (causes.stream().anyMatch(SSLException.class::isInstance)
                || String.valueOf(failure.getMessage()).contains("TLS")) {
            why = "no trusted TLS connection to the mail server could be made";
        } else {
            why = "the mail server cannot be reached";
        }
        return new IOException(why, failure);
    }

    private static IOException refusal(SendFailedException refused) {
        var unknown = refused.getInvalidAddresses();
        var unsent = refused.getValidUnsentAddresses();
        if (unknown != null && unknown.length > 0 && (unsent == null || unsent.length == 0)) {
            return new UndeliverableException("the mail server refused " + InternetAddress.toString(unknown), refused);
        }
        if (refused instanceof SMTPSendFailedException answer && answer.getReturnCode() >= 400) {
            String why = "the mail server answered " + answer.getReturnCode();
            // A refusal of the sender is for the administrator to mend; one of the content will not change.
            return answer.getReturnCode() >= 550
                            && !String.valueOf(answer.getCommand()).startsWith("MAIL")
                    ? new UndeliverableException(why, refused)
                    : new IOException(why, refused);
        }
        return new IOException("the mail server put the mail off", refused);
    }
}
