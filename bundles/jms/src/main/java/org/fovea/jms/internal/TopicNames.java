package org.fovea.jms.internal;

/** ActiveMQ turns MQTT's names into JMS's and back by exchanging their separators and wildcards. */
final class TopicNames {
    private static final String ONE = "/.#>+*";
    private static final String OTHER = "./>#*+";

    private TopicNames() {}

    /** From either spelling to the other. */
    static String respell(String topic) {
        char[] name = topic.toCharArray();
        for (int i = 0; i < name.length; i++) {
            int special = ONE.indexOf(name[i]);
            if (special >= 0) {
                name[i] = OTHER.charAt(special);
            }
        }
        return new String(name);
    }
}
