package org.fovea.broker.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.paho.client.mqttv3.IMqttDeliveryToken;
import org.eclipse.paho.client.mqttv3.MqttCallback;
import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.MqttMessage;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;

/** An MQTT client by Eclipse Paho. */
public final class Device implements AutoCloseable, MqttCallback {
    private final MqttClient client;
    private final BlockingQueue<MqttMessage> received = new LinkedBlockingQueue<>();

    public Device(URI address, String token) throws MqttException {
        this(address, token, MqttClient.generateClientId(), true);
    }

    public Device(URI address, String token, String id, boolean cleanSession) throws MqttException {
        client = new MqttClient("tcp://" + address.getAuthority(), id, new MemoryPersistence());
        client.setTimeToWait(Eventually.PATIENCE.toMillis());
        client.setCallback(this);
        MqttConnectOptions options = new MqttConnectOptions();
        options.setMqttVersion(MqttConnectOptions.MQTT_VERSION_3_1_1);
        options.setCleanSession(cleanSession);
        options.setMaxInflight(1000);
        if (token != null) {
            options.setUserName("device");
            options.setPassword(token.toCharArray());
        }
        try {
            client.connect(options);
        } catch (MqttException e) {
            client.close(true);
            throw e;
        }
    }

    /** Returns once the broker has acknowledged it, if the QoS asks for that. */
    public void publish(String topic, String body, int qos) throws MqttException {
        client.publish(topic, body.getBytes(StandardCharsets.UTF_8), qos, false);
    }

    public void subscribe(String filter) throws MqttException {
        client.subscribe(filter, 1);
    }

    public MqttMessage receive() throws InterruptedException {
        MqttMessage message = received.poll(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        assertThat(message).as("an MQTT message").isNotNull();
        return message;
    }

    @Override
    public void messageArrived(String topic, MqttMessage message) {
        received.add(message);
    }

    @Override
    public void connectionLost(Throwable cause) {
        // The next call fails.
    }

    @Override
    public void deliveryComplete(IMqttDeliveryToken token) {
        // Publishing waits for it.
    }

    @Override
    public void close() throws MqttException {
        if (client.isConnected()) {
            client.disconnect();
            client.close(true);
        }
    }
}
