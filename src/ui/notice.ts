import { templatePath } from "../foundry/system.js";
import type { Click } from "./click.js";
import { actionsFrom, type Handlers } from "./handlers.js";
import type { Section } from "./sections.js";
import { StarthrowWindow } from "./window.js";

export interface Notice {
  title: string;
  text: string;
  /** The first is the main one. The window closes after any that does not stay. */
  choices: { label: string; stays?: boolean; run(click: Click): unknown }[];
}

const HANDLERS = {
  async choose(app, index, click) {
    const choice = app.notice.choices[Number(index)];
    await choice?.run(click);
    if (!choice?.stays) await app.close();
  },
} satisfies Handlers<NoticeWindow>;

/** A few words at the top of the screen, which ask nothing and take no focus. */
class NoticeWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-notice"],
    position: { width: 380, top: 8 },
    actions: actionsFrom((app: NoticeWindow) => app, HANDLERS),
  };

  static override PARTS = { page: { template: templatePath("page") } };

  constructor(readonly notice: Notice) {
    super();
  }

  override get title(): string {
    return this.notice.title;
  }

  protected view(): { sections: Section<"choose">[] } {
    const { text, choices } = this.notice;
    return {
      sections: [
        {
          text,
          buttons: choices.map(({ label }, index) => ({
            action: "choose",
            key: `${index}`,
            label,
            ...(index === 0 && { style: "main" }),
          })),
        },
      ],
    };
  }
}

export const showNotice = (notice: Notice): Promise<unknown> => new NoticeWindow(notice).render({ force: true });
