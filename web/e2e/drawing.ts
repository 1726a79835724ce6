import type { Page } from "@playwright/test";

export const box = (id: string, more: object = {}) => ({
  id,
  type: "rectangle",
  x: 0,
  y: 0,
  width: 120,
  height: 60,
  backgroundColor: "#e8f5e9",
  fillStyle: "solid",
  ...more,
});

export async function drawEllipse(page: Page, x = 900, y = 520): Promise<void> {
  await page.locator("label:has([data-testid=toolbar-ellipse])").click();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 50, { steps: 2 });
  await page.mouse.up();
}

/** How many pixels of this colour the canvas shows. */
export function pixelsOf(page: Page, [red, green, blue]: number[]): Promise<number> {
  return page.locator("canvas.static").evaluate(
    (canvas: HTMLCanvasElement, colour) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) if (colour.every((value, channel) => data[i + channel] === value)) count++;
      return count;
    },
    [red, green, blue],
  );
}
