package org.fovea.eml.internal.document;

import java.util.Iterator;
import org.jaxen.JaxenRuntimeException;
import org.jaxen.dom.DocumentNavigator;

/** Counts the nodes and characters that one evaluation looks at, so that it is cut off at the same point everywhere. */
final class CountingNavigator extends DocumentNavigator {
    private static final long serialVersionUID = 1;
    private static final int BASIC_STEPS = 1_000_000;
    private static final int STEPS_PER_CHARACTER = 50;

    private final long budget;
    private long steps;

    CountingNavigator(int messageLength) {
        budget = BASIC_STEPS + (long) STEPS_PER_CHARACTER * messageLength;
    }

    private void count(int more) {
        steps += more;
        if (steps > budget) {
            throw new JaxenRuntimeException("it takes more steps than a message of this size allows");
        }
    }

    private String counted(String text) {
        count(text == null ? 1 : 1 + text.length());
        return text;
    }

    private Iterator<Object> counted(Iterator<?> nodes) {
        count(1);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return nodes.hasNext();
            }

            @Override
            public Object next() {
                count(1);
                return nodes.next();
            }
        };
    }

    @Override
    public Iterator<Object> getChildAxisIterator(Object node) {
        return counted(super.getChildAxisIterator(node));
    }

    @Override
    public Iterator<Object> getParentAxisIterator(Object node) {
        return counted(super.getParentAxisIterator(node));
    }

    @Override
    public Iterator<Object> getFollowingSiblingAxisIterator(Object node) {
        return counted(super.getFollowingSiblingAxisIterator(node));
    }

    @Override
    public Iterator<Object> getPrecedingSiblingAxisIterator(Object node) {
        return counted(super.getPrecedingSiblingAxisIterator(node));
    }

    @Override
    public Iterator<Object> getFollowingAxisIterator(Object node) {
        return counted(super.getFollowingAxisIterator(node));
    }

    @Override
    public Iterator<Object> getAttributeAxisIterator(Object node) {
        return counted(super.getAttributeAxisIterator(node));
    }

    @Override
    public Iterator<Object> getNamespaceAxisIterator(Object node) {
        return counted(super.getNamespaceAxisIterator(node));
    }

    @Override
    public Object getParentNode(Object node) {
        count(1);
        return super.getParentNode(node);
    }

    @Override
    public boolean isElement(Object node) {
        count(1);
        return super.isElement(node);
    }

    @Override
    public boolean isText(Object node) {
        count(1);
        return super.isText(node);
    }

    @Override
    public String getElementStringValue(Object node) {
        return counted(super.getElementStringValue(node));
    }

    @Override
    public String getAttributeStringValue(Object node) {
        return counted(super.getAttributeStringValue(node));
    }

    @Override
    public String getTextStringValue(Object node) {
        return counted(super.getTextStringValue(node));
    }

    @Override
    public String getCommentStringValue(Object node) {
        return counted(super.getCommentStringValue(node));
    }

    @Override
    public Object getDocument(String address) {
        throw new JaxenRuntimeException("links are not followed");
    }
}
