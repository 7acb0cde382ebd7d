package org.fovea.desk.internal.channels;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.desk.internal.actions.Action;
import org.fovea.desk.internal.data.Fields;
import org.fovea.support.SettingValues;

/** Whom a mail channel may write to. A rule chooses among them, and cannot add to them. */
final class Recipients {
    private static final int MOST = 20;

    /** Without quotes, {@code %} or {@code !}, by which one address can hide another. */
    private static final Pattern PLAIN = Pattern.compile("[\\w.+'=-]{1,64}@[A-Za-z0-9.-]{1,189}");

    private final List<String> usual;
    private final List<String> allowed;

    Recipients(SettingValues values) {
        usual = split(values.text("to", ""));
        allowed = split(values.text("recipients", ""));
        if (usual.isEmpty() && allowed.isEmpty()) {
            throw new IllegalArgumentException("to or recipients must say who may get mail");
        }
        if (!Stream.concat(usual.stream(), allowed.stream().map(entry -> entry.replaceFirst("^\\*@", "a@")))
                .allMatch(PLAIN.asMatchPredicate())) {
            throw new IllegalArgumentException(
                    "to must list plain addresses, and recipients those or domains such as *@example.org");
        }
    }

    /** Those that are named, else the usual ones. {@code me} is the owner, whose name is then an address. */
    List<InternetAddress> of(String to, String owner) throws UndeliverableException {
        List<String> named = split(to);
        List<String> wanted = named.isEmpty() ? usual : named;
        if (wanted.isEmpty() || wanted.size() > MOST) {
            throw new UndeliverableException("a mail needs 1 to " + MOST + " recipients", null);
        }
        List<InternetAddress> addresses = new ArrayList<>();
        for (String one : wanted) {
            addresses.add(checked(one.equalsIgnoreCase(Action.OWNER) ? owner : one));
        }
        return addresses;
    }

    private InternetAddress checked(String address) throws UndeliverableException {
        try {
            if (!PLAIN.matcher(address).matches()) {
                throw new AddressException();
            }
            String lower = address.toLowerCase(Locale.ROOT);
            String domain = "*" + lower.substring(lower.indexOf('@'));
            if (Stream.concat(usual.stream(), allowed.stream())
                    .noneMatch(entry -> entry.equalsIgnoreCase(lower) || entry.equalsIgnoreCase(domain))) {
                throw new UndeliverableException(address + " is not among the channel's recipients", null);
            }
            return new InternetAddress(address, true);
        } catch (AddressException e) {
            throw new UndeliverableException(Fields.quote(address) + " is not a mail address", e);
        }
    }

    private static List<String> split(String text) {
        return Stream.of(text.split("[,;]", 0))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
