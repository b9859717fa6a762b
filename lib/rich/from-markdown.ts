import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { code, element, link, paragraph, rich, type Content, type Rich } from './rich';

/** Deeper nesting is flattened, so that no writer can run out of stack. */
const MAX_DEPTH = 24;

/** Parses untrusted Markdown. HTML stays as the text that was typed, an image becomes its label, and only web links link. */
export function parseMarkdown(markdown: string): Rich {
  const root = fromMarkdown(markdown);
  const addresses = new Map(
    root.children.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url]] : [])),
  );

  const convert = (node: Nodes, depth: number): Content => {
    if (depth > MAX_DEPTH) return markdown.slice(node.position?.start.offset, node.position?.end.offset);
    const children = 'children' in node ? node.children.map((child) => convert(child, depth + 1)) : [];
    switch (node.type) {
      case 'text':
        return node.value.replaceAll('\n', ' ');
      case 'html':
        return node.value.replace(/\s+/g, ' ');
      case 'break':
        return ' ';
      case 'image':
      case 'imageReference':
        return node.alt;
      case 'inlineCode':
        return code(node.value.replaceAll('\n', ' '));
      case 'code':
        return element('pre', node.value);
      case 'strong':
        return element('strong', children);
      case 'link':
        return link(node.url, children);
      case 'linkReference':
        return link(addresses.get(node.identifier) ?? '', children);
      case 'paragraph':
      case 'heading':
        return paragraph(children);
      case 'blockquote':
        return element('blockquote', children);
      case 'list':
        return element(node.ordered ? 'ol' : 'ul', children);
      case 'listItem':
        return element('li', children);
      default:
        return children;
    }
  };
  return rich(convert(root, 0));
}
